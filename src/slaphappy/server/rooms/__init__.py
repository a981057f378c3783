"""The rooms in memory, and the loop that runs each one."""
