"""Gymnasium's own checker, and whole episodes. $STEPWELL is the program."""

import os
import unittest
import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from stepwell_env import ACTIONS, RADIUS, StepwellEnv

PROGRAM = os.environ["STEPWELL"]


class EnvironmentTest(unittest.TestCase):
    def test_the_checker_has_nothing_to_say(self) -> None:
        with gymnasium.make("Stepwell-v0", command=[PROGRAM]) as env, warnings.catch_warnings():
            warnings.simplefilter("error", UserWarning)
            check_env(env.unwrapped)

    def test_each_allowed_action_takes_a_turn_until_the_episode_ends(self) -> None:
        with StepwellEnv([PROGRAM]) as env:
            for seed in range(10):
                seen, info = env.reset(seed=seed)
                env.action_space.seed(seed)
                turns, rewards, over = 0, 0.0, False
                while not over:
                    self.assertLessEqual({e["keys"] for e in info["line"]["legal"]}, set(ACTIONS))
                    self.assertEqual(chr(seen["glyphs"][RADIUS, RADIUS]), "@")
                    action = env.action_space.sample(seen["action_mask"])
                    seen, reward, over, _, info = env.step(action)
                    turns, rewards = turns + 1, rewards + reward
                    self.assertIn(seen, env.observation_space)
                self.assertEqual((turns, rewards), (info["line"]["turn"], info["line"]["score"]))

    def test_the_deep_well_is_played_under_vows_with_the_move(self) -> None:
        with StepwellEnv([PROGRAM, "--hero", "mason", "--vows", "10"]) as env:
            seen, info = env.reset(seed=1)
            env.action_space.seed(1)
            self.assertTrue(any(seen["action_mask"][ACTIONS.index("v" + way)] for way in "wasd"))
            turns, over = 0, False
            while not over:
                seen, _, over, _, info = env.step(env.action_space.sample(seen["action_mask"]))
                turns += 1
                self.assertIn(seen, env.observation_space)
            self.assertEqual((turns, 10), (info["line"]["turn"], info["line"]["vows"]))

    def test_an_action_that_is_ruled_out_does_nothing(self) -> None:
        with StepwellEnv([PROGRAM]) as env:
            _, info = env.reset(seed=1)
            self.assertEqual(env.step(np.int64(ACTIONS.index("1d")))[4], info)

    def test_another_mode_is_refused(self) -> None:
        with StepwellEnv([PROGRAM, "--mode", "rooms"]) as env:
            self.assertRaisesRegex(ValueError, "not rooms", env.reset)


if __name__ == "__main__":
    unittest.main()
