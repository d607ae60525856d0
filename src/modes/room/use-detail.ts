import { useEffect } from 'preact/hooks';
import type { Detail } from '../../protocol/room-requests.ts';
import type { RoomReplica } from './room-replica.ts';

/** Has the server send a detail of the room while a component is on screen. */
export function useDetail({ details }: RoomReplica, detail: Detail | undefined): void {
  useEffect(() => {
    if (!detail) return undefined;
    details.value = [...details.peek(), detail];
    return () => {
      details.value = details.peek().toSpliced(details.peek().indexOf(detail), 1);
    };
  }, [details, detail]);
}
