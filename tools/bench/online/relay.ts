// The baseline: Socket.IO passing each move on to the other player, with no rules and no store.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { SOCKET_PATH } from '../../../src/protocol/requests.ts';

const http = createServer();
const io = new Server(http, { path: `/${SOCKET_PATH}`, transports: ['websocket'] });
io.on('connection', (socket) =>
  socket.on('request', ({ type, code, action }, acknowledge) => {
    if (type === 'watch') void socket.join(code);
    else socket.to(code).emit('announcement', { type: 'change', code, view: { action } });
    acknowledge({ ok: true, value: null });
  }),
);
http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`));
