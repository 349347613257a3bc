#!/usr/bin/env python3
"""An example agent for rallytwin; docs/agents.md has the protocol.

    rallytwin play --agent 'python3 example.py'    as a child process
    python3 example.py HOST:PORT TOKEN             in a remote seat

It fills one register after the other, asks for a forecast of each kind of card in its hand, and
keeps the few beginnings that end nearest to the next checkpoint.
"""

import json
import socket
import sys
from typing import Any, TextIO

Message = dict[str, Any]
BEGINNINGS_KEPT = 4


class TurnOver(Exception):
    """The time for this turn has run out."""


class Agent:
    def __init__(self, reader: TextIO, writer: TextIO) -> None:
        self.reader = reader
        self.writer = writer
        self.course: list[list[int]] = []
        self.backlog: list[Message] = []
        self.forecasts = 0

    def send(self, **message: Any) -> None:
        print(json.dumps(message), file=self.writer, flush=True)

    def receive(self) -> Message:
        line = self.reader.readline()
        if not line:
            raise EOFError
        message: Message = json.loads(line)
        return message

    def play(self, token: str) -> None:
        self.send(type="join", protocol=1, name="Example", token=token)
        while True:
            message = self.backlog.pop(0) if self.backlog else self.receive()
            if message["type"] == "match":
                self.course = message["board"]["checkpoints"]
            elif message["type"] == "turn":
                try:
                    self.take_turn(message)
                except TurnOver:
                    pass
            elif message["type"] == "error" and message["kind"] in ("refused", "replaced"):
                sys.exit(message["message"])
            elif message["type"] == "error":
                print(message["message"], file=sys.stderr)

    def cost(self, turn: Message, cards: list[int]) -> float:
        """How bad it is to begin with these cards."""
        self.send(type="forecast", turn=turn["turn"], registers=cards)
        self.forecasts += 1
        while (reply := self.receive())["type"] != "forecast":
            self.backlog.append(reply)
        if "fault" in reply:
            raise TurnOver
        steps = reply["steps"]
        if reply["wins"]:
            return len(steps) - 1000.0
        if not steps or steps[-1]["destroyed"]:
            return 1000.0
        taken = sum(step["checkpoints"] for step in steps)
        goal_x, goal_y = self.course[turn["robots"][turn["seat"] - 1]["checkpoints"] + taken]
        x, y = steps[-1]["at"]
        damage = sum(step["damage"] for step in steps)
        return float(abs(goal_x - x) + abs(goal_y - y) + damage - 100 * taken)

    def take_turn(self, turn: Message) -> None:
        robot = turn["robots"][turn["seat"] - 1]
        if robot["powered_down"]:
            self.send(type="program", turn=turn["turn"], note="Powered down")
            return
        self.forecasts = 0
        best: list[tuple[float, list[int]]] = [(0.0, [])]
        for locked in turn["locked"]:
            longer = [
                cards + [card]
                for _, cards in best
                for card in ([locked["card"]] if locked else next_cards(turn, cards))
            ]
            best = sorted((self.cost(turn, cards), cards) for cards in longer)[:BEGINNINGS_KEPT]
        cost, cards = best[0]
        self.send(
            type="program",
            turn=turn["turn"],
            registers=cards,
            power_down=robot["damage"] >= 5,
            note=f"Heading for checkpoint {robot['checkpoints'] + 1}",
            measurements={"cost": cost, "forecasts": self.forecasts},
        )


def next_cards(turn: Message, used: list[int]) -> list[int]:
    """One unused card of each kind that may come next."""
    kinds = {card["action"]: card["card"] for card in turn["hand"] if card["card"] not in used}
    if turn["must_move_first"] and not used:
        return [card for kind, card in kinds.items() if kind not in ("left", "right", "uturn")]
    return list(kinds.values())


def main() -> None:
    if len(sys.argv) == 1:
        Agent(sys.stdin, sys.stdout).play(token="")
        return
    host, _, port = sys.argv[1].rpartition(":")
    if len(sys.argv) != 3 or not port.isdigit():
        sys.exit(__doc__)
    with socket.create_connection((host.strip("[]") or "127.0.0.1", int(port))) as link:
        reader = link.makefile("r", encoding="utf-8", errors="replace")
        Agent(reader, link.makefile("w", encoding="utf-8")).play(token=sys.argv[2])


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        pass
    except OSError as error:
        sys.exit(f"cannot reach the match: {error}")
    except json.JSONDecodeError:
        sys.exit("that is not the address of a match with remote seats")
