"""The whole proof of a task on the simulator."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_phonebench.episode import PhoneEnv, Verdict
from pytest_phonebench.errors import NotScored, UserError
from pytest_phonebench.library import Library, load_library
from pytest_phonebench.phone import actions
from pytest_phonebench.phone.sim import World
from pytest_phonebench.proof.fairness import unfairness
from pytest_phonebench.proof.plays import Play
from pytest_phonebench.rig.lease import SIMULATOR, Lease
from pytest_phonebench.tasks import answers, state
from pytest_phonebench.tasks.checks import AnswerCheck, CustomCheck
from pytest_phonebench.tasks.files import TaskFile
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.tasks.steps import parse_steps


@dataclass(frozen=True)
class Finding:
    claim: str
    problem: str = ""  # empty where the claim held
    seed: int = 0


@dataclass
class Proof:
    path: Path
    findings: list[Finding]
    unproved: str = ""  # why nothing could be shown
    steps: int = 0

    @property
    def problems(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.problem]


def prove_file(path: Path, seeds: Sequence[int], extensions: Sequence[Path] = ()) -> Proof:
    proof = Proof(path, [])
    try:
        file = TaskFile(path, library := load_library(extensions))
        if unproved := why_unproved(file.draw(seeds[0]), library):
            return Proof(path, [], unproved)
        with Lease(SIMULATOR, None, library) as lease:
            proved: list[Task] = []
            for seed in seeds:
                if (task := file.draw(seed)) not in proved:
                    proved.append(task)
                    prover = _Prover(PhoneEnv(lease), task, _another_draw(file, seed))
                    proof.findings += [Finding(claim, problem, seed) for claim, problem in prover.claims()]
                    proof.steps = max(proof.steps, prover.steps)
    except (UserError, NotScored) as error:
        proof.findings.append(Finding("the task runs", str(error)))
    return proof


def why_unproved(task: Task, library: Library) -> str:
    if not task.solution:
        return "it has no solution"
    hooked = {check.custom for check in task.checks if isinstance(check, CustomCheck)} - library.checks.keys()
    return f"the check {min(hooked)} is no extension's, and a hook runs only under pytest" if hooked else ""


def _another_draw(file: TaskFile, seed: int) -> Task | None:
    """One with another goal. If no draw has other checks, one that asks for something else shows them to be lax."""
    task, asking_otherwise = file.draw(seed), None
    for other in map(file.draw, range(seed + 1, seed + 13)):
        if other.solution != task.solution and other.checks != task.checks:
            return other
        if other.solution != task.solution and other.instruction != task.instruction:
            asking_otherwise = other
    return asking_otherwise


@dataclass
class _Prover:
    env: PhoneEnv
    task: Task
    other_draw: Task | None
    steps: int = 0

    def claims(self) -> Iterator[tuple[str, str]]:
        task = self.task
        play = Play(self.env, task, task.solution, watched=True)
        verdict = play.run()
        self.steps = len(play.episode.history)
        yield "the solution passes", _not_passed(verdict, play)
        if verdict.outcome != "pass":
            return
        yield "the solution is fair", "; ".join(unfairness(play))
        if not task.needs_simulator:
            left = self._changes({}, self.env.lease.rig.world() or {})
            yield "teardown leaves the phone as it was", "; ".join([*play.teardown_problems, *left])
        for claim, wrong in self._wrong_plays(play):
            yield f"{claim} fails", _not_failed(wrong.run())
        yield from self._answers(play, play.episode.answer)
        for miss in task.near_misses:
            wrong = Play(self.env, task, miss.steps)
            verdict = wrong.run()
            stuck = not verdict.fault and wrong.stuck
            yield (
                f"near miss fails: {miss.why}",
                f"it never reaches the checks: {stuck}" if stuck else _not_failed(verdict),
            )
        for way in task.other_ways:
            right = Play(self.env, task, way.steps)
            yield f"other way passes: {way.why}", _not_passed(right.run(), right)

    def _changes(self, before: World, after: World) -> list[str]:
        sim = self.env.lease.phone.sim
        assert sim
        return state.side_effects(sim.completed(before, after), after)

    def _wrong_plays(self, solved: Play) -> Iterator[tuple[str, Play]]:
        env, task, done = self.env, self.task, actions.Done()
        yield "doing nothing", Play(env, task, [])
        opening = parse_steps(*({"open_app": name} for name in task.needed_apps))
        played = [move.action for move in solved.played]
        if task.impossible or not all(isinstance(action, actions.OpenApp | actions.Done) for action in played):
            yield "only opening the app", Play(env, task, opening)
        if task.impossible:
            return
        ending = played[-1] if isinstance(played[-1], actions.Done) else done
        changes = [
            step
            for step, pair in enumerate(zip(solved.worlds, solved.worlds[1:], strict=False))
            if self._changes(*pair)
        ]
        if changes or (not ending.answer and len(played) > 1):
            cut = changes[-1] if changes else len(played) - 2
            yield "stopping before the last change", Play(env, task, task.solution, cut, ending)
        if self.other_draw:
            yield "acting on another seed's values", Play(env, task, self.other_draw.solution, ending=done)

    def _answers(self, solved: Play, answer: str) -> Iterator[tuple[str, str]]:
        """Wrong answers need no phone: the check is asked directly."""
        for written in self.task.checks:
            if isinstance(written, AnswerCheck):
                check = solved.stage.stagehand.memory.fill(written)
                right = [answers.tokens(part) for part in check.answer]
                numeric = any(token[0].isdecimal() for part in right for token in part)
                rivals = [
                    rival
                    for rival in check.rivals
                    if not any(answers.holds(part, answers.tokens(rival)) for part in right)
                ]
                wrong = rivals or (["987654321"] if numeric else [])
                passing = [guess for guess in wrong if not answers.fault_in(guess, check, solved.stage.instruction)]
                yield "a wrong answer fails", f"{passing[0]!r} passes" if passing else ""
                listed = answers.fault_in(" or ".join([answer, *wrong[:3]]), check, solved.stage.instruction)
                yield "listing every candidate fails", "" if listed else "it passes; give the check its `rivals`"


def _not_passed(verdict: Verdict, play: Play) -> str:
    if verdict.outcome == "pass":
        return f"it ends only because it is stuck: {play.stuck}" if play.stuck else ""
    return f"{verdict.reason or 'failed'} after {len(play.episode.history)} steps: {verdict.detail}"


def _not_failed(verdict: Verdict) -> str:
    return {"fail": "", "pass": "it passes"}.get(verdict.outcome, f"{verdict.reason}: {verdict.detail}")
