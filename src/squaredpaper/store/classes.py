"""Classes and their pupils.

A pupil's id is a holder (`store.tokens`), and so are each class's teacher and projector.
"""

import time
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal

from sqlalchemy import delete, func, insert, select, update

from squaredpaper.app.codes import new_id
from squaredpaper.store.class_schema import classes, pupils
from squaredpaper.store.games import delete_games, ids_owned_by
from squaredpaper.store.schema import places, tokens
from squaredpaper.store.tokens import issue_token, revoke_tokens
from squaredpaper.store.transaction import Transaction

Role = Literal["teacher", "projector"]


@dataclass(frozen=True, slots=True)
class SavedClass:
    id: str
    name: str
    plan: list[dict[str, Any]]
    """What each group plays."""
    created: float


@dataclass(frozen=True, slots=True)
class Pupil:
    id: str
    class_id: str
    place: int
    """Orders the class list."""
    name: str
    group_index: int = 0
    help: str | None = None
    """None leaves it to the group."""
    admitted: bool = False
    """The teacher has let this name be taken although the lesson has started."""
    away: bool = False
    """The computer has the seat."""
    game_id: str | None = None
    """The pupil's game in this round."""


_CLASSES = select(*(classes.c[field.name] for field in fields(SavedClass)))


def holder_of(role: Role, class_id: str) -> str:
    return f"{role} {class_id}"


def create_class(transaction: Transaction, name: str, plan: list[dict[str, Any]]) -> SavedClass:
    saved = SavedClass(new_id(), name, plan, time.time())
    transaction.execute(insert(classes), asdict(saved))
    return saved


def find_class(transaction: Transaction, class_id: str) -> SavedClass | None:
    """In a writing transaction, nobody else can change the class until that ends."""
    query = _CLASSES.where(classes.c.id == class_id)
    row = transaction.execute(query.with_for_update() if transaction.writes else query).first()
    return SavedClass(**row._mapping) if row else None


def all_classes(transaction: Transaction) -> list[tuple[SavedClass, int]]:
    """Oldest first, each with how many pupils it has."""
    sizes = Counter(transaction.execute(select(pupils.c.class_id)).scalars())
    rows = transaction.execute(_CLASSES.order_by(classes.c.created))
    return [(SavedClass(**row._mapping), sizes[row.id]) for row in rows]


def change_class(transaction: Transaction, class_id: str, **values: object) -> None:
    transaction.execute(update(classes).where(classes.c.id == class_id).values(values))


def kept_totals(transaction: Transaction, class_id: str) -> dict[str, Any] | None:
    return transaction.execute(select(classes.c.findings).where(classes.c.id == class_id)).scalar()


def replace_teacher_link(transaction: Transaction, class_id: str) -> str:
    """A new teacher's token. The earlier ones end, and the projector's that they issued."""
    revoke_tokens(transaction, holder_of("teacher", class_id), holder_of("projector", class_id))
    return issue_token(transaction, holder_of("teacher", class_id))


def delete_class(transaction: Transaction, class_id: str) -> None:
    """For good: its pupils, lessons, games and tokens go with it."""
    holders = [holder_of("teacher", class_id), holder_of("projector", class_id)]
    revoke_tokens(transaction, *holders, *(pupil.id for pupil in pupils_of(transaction, class_id)))
    delete_games(transaction, ids_owned_by(transaction, class_id))
    transaction.execute(delete(classes).where(classes.c.id == class_id))


def add_pupils(transaction: Transaction, class_id: str, names: Sequence[str]) -> None:
    last = select(func.max(pupils.c.place)).where(pupils.c.class_id == class_id)
    first = (transaction.execute(last).scalar() or 0) + 1
    rows = [asdict(Pupil(new_id(), class_id, *placed)) for placed in enumerate(names, first)]
    if rows:
        transaction.execute(insert(pupils), rows)


def pupils_of(transaction: Transaction, class_id: str) -> list[Pupil]:
    query = select(pupils).where(pupils.c.class_id == class_id).order_by(pupils.c.place)
    return [Pupil(**row._mapping) for row in transaction.execute(query)]


def find_pupils(transaction: Transaction, ids: Collection[str]) -> list[Pupil]:
    query = select(pupils).where(pupils.c.id.in_(ids)).order_by(pupils.c.place)
    return [Pupil(**row._mapping) for row in transaction.execute(query)]


def change_pupils(transaction: Transaction, ids: Collection[str], **values: object) -> None:
    transaction.execute(update(pupils).where(pupils.c.id.in_(ids)).values(values))


def remove_pupil(transaction: Transaction, pupil_id: str) -> None:
    send_home(transaction, [pupil_id])
    transaction.execute(delete(pupils).where(pupils.c.id == pupil_id))


def send_home(transaction: Transaction, ids: Collection[str]) -> None:
    """Ends these pupils' tokens, and their places in games: a later token opens no old game."""
    revoke_tokens(transaction, *ids)
    transaction.execute(delete(places).where(places.c.holder.in_(ids)))
    change_pupils(transaction, ids, admitted=False, away=False, game_id=None)


def devices_of(transaction: Transaction, class_id: str) -> dict[str, str]:
    """For each pupil whose name is taken, something that is the same for two at one device."""
    taken = select(tokens.c.holder, tokens.c.digest).join(pupils, pupils.c.id == tokens.c.holder)
    rows = transaction.execute(taken.where(pupils.c.class_id == class_id))
    return {row.holder: row.digest for row in rows}
