"""Hints, reviews, puzzles, lessons and the explorer, over HTTP. All thinking is the workers'."""

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from pebblelab import activities
from pebblelab.core import svg
from pebblelab.web.coach import exploring, teaching
from pebblelab.web.thinking import Thinking, streamed
from pebblelab.web.view import Json, MatchBody

LONGEST_SOLVE_SECONDS = 3600

# Values, best moves, lessons and proofs are here and nowhere else, so one guard covers them all.
answers = APIRouter(prefix="/coach")
# What spoils nothing.
extras = APIRouter()


class HintBody(MatchBody):
    step: int = 1


class SolveBody(MatchBody):
    seconds: float = Field(60, gt=0, le=LONGEST_SOLVE_SECONDS)


class PuzzleBody(BaseModel):
    game: str
    settings: Json = {}
    kind: str | None = None
    grade: int = 1
    seed: int = Field(0, ge=0, le=2**53)


class AttemptBody(PuzzleBody):
    move: str


@answers.post("/hint")
async def hint(body: HintBody, workers: Thinking) -> Json:
    return await workers.quick(teaching.hint, body.open(), body.step)


@answers.post("/review")
async def review(body: MatchBody, workers: Thinking) -> Json:
    return await workers.quick(teaching.review, body.open())


@answers.post("/puzzle")
async def puzzle(body: PuzzleBody, workers: Thinking) -> Json:
    return await workers.quick(teaching.puzzle, body.model_dump())


@answers.post("/attempt")
async def attempt(body: AttemptBody, workers: Thinking) -> Json:
    return await workers.quick(teaching.attempt, body.model_dump(exclude={"move"}), body.move)


@answers.get("/lessons/{key}")
async def lesson(key: str, workers: Thinking) -> Json:
    return await workers.quick(teaching.lesson, activities.find(key))


@answers.post("/glance")
async def glance(body: MatchBody, workers: Thinking) -> Json:
    return await workers.quick(exploring.glance, body.open())


@answers.post("/solve")
async def solve(body: SolveBody, workers: Thinking) -> StreamingResponse:
    return streamed(workers.long(exploring.solve, body.open(), body.seconds))


@answers.post("/proof")
async def proof(body: SolveBody, workers: Thinking) -> StreamingResponse:
    return streamed(workers.long(exploring.prove, body.open(), body.seconds))


@answers.get("/atlas")
async def atlas(workers: Thinking) -> list[Json]:
    return await workers.quick(exploring.atlas)


@extras.get("/activities/{key}/choices")
def choices(key: str) -> Json:
    return teaching.choices(activities.find(key))


@extras.post("/picture")
def picture(body: MatchBody) -> Response:
    return Response(svg.render(body.open().diagram()), media_type="image/svg+xml")
