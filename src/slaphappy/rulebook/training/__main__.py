"""Trains the rules chat's model on every game's sample questions."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch

from slaphappy.engine.referee import FOLLOWS, PAUSE, QUERY, UNKNOWN
from slaphappy.rulebook import model, sources
from slaphappy.rulebook.lexicon import lists_for
from slaphappy.rulebook.model import A_NUMBER, IN_CONCEPTS, IN_ENGLISH, MOST_WORDS, About
from slaphappy.rulebook.topics import POSITION, topics_for
from slaphappy.rulebook.training import samples
from slaphappy.rulebook.training.lessons import Lesson, epoch, lessons_for
from slaphappy.rulebook.training.network import Network, pretrained_words

# The model keeps this many of the commonest English words, beside those of the samples.
COMMON = 9000
BATCH, SORTED_TOGETHER = 64, 6400
RATE, HEADS_RATE, WARMING = 2.5e-4, 3e-3, 0.05


def course() -> tuple[list[Lesson], About, dict[str, str]]:
    """The lessons, what the model's rows stand for, and the English for concepts whose names are no words."""
    games, english = sorted(sources.with_chats()), pretrained_words()
    phrases = {
        concept: said.split(",")[0]
        for game in games
        for lists in lists_for(game, sources.ENGLISH)
        for concept, said in lists.concepts.items()
        if " " not in concept
    }
    known = {*english, *phrases, FOLLOWS, PAUSE, QUERY}
    lessons = [
        each
        for game in games
        for language in sources.languages()
        for each in lessons_for(game, language, known)
    ]
    used = Counter(word.text for lesson in lessons for word in lesson.words)
    words = {IN_ENGLISH, IN_CONCEPTS, UNKNOWN, A_NUMBER, *english[:COMMON], *phrases, *used}
    marks = {mark for game in games for mark in topics_for(game).marks_of(POSITION)}
    about = About(samples.digest(), sorted(words), sorted({each.label for each in lessons}), sorted(marks))
    return lessons, about, {concept: phrases[concept] or concept for concept in phrases.keys() - {*english}}


def batches(lessons: list[Lesson], rng: Random) -> list[Sequence[Lesson]]:
    """Each is of about one length, so that little is padding."""
    shuffled = rng.sample(lessons, len(lessons))
    order = [
        lesson
        for start in range(0, len(shuffled), SORTED_TOGETHER)
        for lesson in sorted(shuffled[start : start + SORTED_TOGETHER], key=lambda each: len(each.words))
        if len(lesson.words) <= MOST_WORDS
    ]
    found: list[Sequence[Lesson]] = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    return rng.sample(found, len(found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=2, help="how many times to go through the samples")
    parser.add_argument("--afresh", action="store_true", help="start from MiniLM, not from today's model")
    parser.add_argument(
        "--bfloat16", action="store_true", help="three times as fast, if the processor has it"
    )
    parser.add_argument("--out", type=Path, default=model.FILE, help="where to store it")
    arguments = parser.parse_args()
    lessons, about, meanings = course()
    rng, network = Random(about.trained_on), Network(about, meanings)
    torch.manual_seed(0)
    if not arguments.afresh:
        network.resume(model.load(model.FILE))
    steps = [batch for _ in range(arguments.epochs) for batch in batches(epoch(lessons, rng), rng)]
    # What has been learned already is only adjusted.
    boldness = 1 if arguments.afresh else 0.75
    groups = [(network.encoder, RATE), (network.heads, HEADS_RATE)]
    optimiser = torch.optim.AdamW(
        [{"params": part.parameters(), "lr": rate} for part, rate in groups], fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: boldness * min((step + 1) / (WARMING * len(steps)), 1 - step / len(steps))
    )
    print(f"{len(lessons):,} lessons, {len(about.words):,} words, {len(about.labels)} labels", flush=True)
    total = 0.0
    for step, batch in enumerate(steps, 1):
        with torch.autocast("cpu", enabled=arguments.bfloat16):
            loss = network.loss(batch) / BATCH
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.encoder.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        total += loss.item()
        if step % 100 == 0:
            print(f"step {step:,} of {len(steps):,}: loss {total / 100:.3f}", flush=True)
            total = 0.0
    network.store(arguments.out)


main()
