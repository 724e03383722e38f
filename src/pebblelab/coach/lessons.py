"""The "Why?" of each activity."""

from pebblelab.activities import Activity
from pebblelab.core.advice import Lesson


def lesson(activity: Activity) -> Lesson:
    """Draw each slide with `scenes.draw_scene(game, slide.scene)`."""
    match = activity.new_match()
    return match.game.coach().lessons.lesson(match.settings)
