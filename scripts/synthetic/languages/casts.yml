# The kinds of short text that every language has, each with its share and its cast.
# ../agreement.py reads this, and explains the notation.
people: {weight: 9, cast: {a: person, b: unlike a, c: named}}
things: {weight: 7, cast: {a: thing, b: unlike a, c: person}}
person_and_thing: {weight: 3, cast: {a: person, b: thing}}
number: {weight: 3, cast: {a: person, b: people, c: thing, d: things}}
names: {weight: 4, cast: {a: named, b: named, c: firm, d: firm}}
namesakes: {weight: 3, cast: {a: named, b: kin of a, c: namesake of a}}
repeated: {weight: 2, cast: {a: thing, b: twin of a, c: person, d: person}}
roles: {weight: 6, cast: {a: named, b: unlike a, c: named}}
bodies: {weight: 5, cast: {a: firm, b: named, c: place, d: thing}}
speakers: {weight: 7, cast: {a: named, b: named, c: thing}}
works: {weight: 4, cast: {a: work, b: named, c: firm, d: place}}
