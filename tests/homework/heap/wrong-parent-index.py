# Finds the parent at i // 2, which is wrong in a list that starts at 0.
queue = []


def rise(i):
    while i > 0 and queue[i] > queue[i // 2]:
        queue[i], queue[i // 2] = queue[i // 2], queue[i]
        i = i // 2


def pop():
    top, last = queue[0], queue.pop()
    if queue:
        hole = 0
        while 2 * hole + 1 < len(queue):
            child = max(range(2 * hole + 1, min(2 * hole + 3, len(queue))), key=queue.__getitem__)
            queue[hole], hole = queue[child], child
        queue[hole] = last
        rise(hole)
    return top


while True:
    print("1 N - add a job\n2 - print\n3 - show the queue\n0 - leave")
    option = input("> ").split()
    if option[0] == "1":
        queue.append(int(option[1]))
        rise(len(queue) - 1)
        print("Added", option[1])
    elif option[0] == "2":
        print("Printing job", pop())
    elif option[0] == "3":
        print("Queue:", queue)
    else:
        break
