"""One seat's hosts."""

from collections.abc import Iterable

from dragonrules._model.pieces import Host


class Yard:
    """A seat's hosts, by id. It never changes: a new yard shares the lists that stay the same."""

    __slots__ = ("free", "hosts", "ids", "occupied")

    hosts: list[Host]
    ids: list[int]
    free: list[int]
    occupied: list[int]

    def host(self, host_id: int) -> Host:
        """The host with that id, which must be here."""
        return self.hosts[self.ids.index(host_id)]

    def adding(self, host: Host) -> "Yard":
        """The yard with a free host that has just arrived."""
        yard = Yard()
        yard.hosts = self.hosts + [host]
        yard.ids = self.ids + [host.id]
        yard.free = self.free + [host.id]
        yard.occupied = self.occupied
        return yard

    def changing(self, host: Host) -> "Yard":
        """The yard with this host in place of the one that has its id."""
        host_id = host.id
        yard = Yard()
        yard.ids = self.ids
        yard.hosts = self.hosts.copy()
        yard.hosts[self.ids.index(host_id)] = host
        if host.card is None:
            yard.occupied = self.occupied.copy()
            yard.occupied.remove(host_id)
            yard.free = self.free + [host_id]
            yard.free.sort()
        elif host_id in self.occupied:
            yard.free = self.free
            yard.occupied = self.occupied
        else:
            yard.free = self.free.copy()
            yard.free.remove(host_id)
            yard.occupied = self.occupied + [host_id]
            yard.occupied.sort()
        return yard

    def dragons(self) -> int:
        """How many of the hosts are dragons."""
        count = 0
        for host in self.hosts:
            if host.kind == "dragon":
                count += 1
        return count


def yard_of(hosts: Iterable[Host]) -> Yard:
    """A yard of these hosts, which are in the order of their ids."""
    yard = Yard()
    yard.hosts = list(hosts)
    yard.ids = [host.id for host in yard.hosts]
    yard.free = [host.id for host in yard.hosts if host.card is None]
    yard.occupied = [host.id for host in yard.hosts if host.card is not None]
    return yard
