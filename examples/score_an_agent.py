"""Score an agent against perfect play: how often does its move keep the position's value?"""

import random

import pebblelab
from pebblelab.adapters.pettingzoo import env

dice = random.Random(1)


def random_agent(observation):
    return dice.choice(observation["action_mask"].nonzero()[0])


def score(agent, seat="X", games=20, game="in-a-row", **settings):
    table = env(game, **settings)
    perfect = []
    for seed in range(games):
        table.reset()
        match, actions = table.unwrapped.match, table.unwrapped.actions
        while match.turn:
            if match.turn == seat:
                action = agent(table.observe(seat))
                answer = pebblelab.solve(match, all_moves=True)
                # In a lost position every move keeps the value, so it says nothing of the agent.
                if answer.value in ("win", "draw"):
                    perfect.append(answer.moves[actions[action]].value == answer.value)
            else:
                action = actions.index(pebblelab.computer_move(match, "best", seed))
            table.step(action)
    return sum(perfect) / len(perfect)


if __name__ == "__main__":
    print(f"{score(random_agent, size='3x3'):.0%} of the random agent's moves were perfect.")
