"""A chat bot: each line in is a message, and what is printed is the reply."""

import sys

import chinawar

for message in sys.stdin:
    try:
        print(*chinawar.run(message), sep="\n\n")
    except chinawar.ChinawarError as error:
        print(error, *error.notes, sep="\n")
