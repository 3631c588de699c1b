#include "lanes.h"

#include "bytes.h"

/* The fewest steps in which `lanes` can do `total` blocks, when one message has `longest`. */
static size_t steps_needed(unsigned lanes, size_t total, size_t longest) {
    const size_t share = (total + lanes - 1) / lanes;
    return share > longest ? share : longest;
}

static const flc_kernel* cheapest(const flc_kernels* kernels, size_t total, size_t longest) {
    const flc_kernel* best = kernels->of_width[FLC_SINGLE];
    uint64_t least = (uint64_t)best->cost * total;
    for (int width = FLC_NARROW; width < FLC_WIDTH_COUNT && total > longest; ++width) {
        const flc_kernel* kernel = kernels->of_width[width];
        if (!flc_kernel_exists(kernel))
            break;
        const uint64_t cost = (uint64_t)kernel->cost * steps_needed(kernel->lanes, total, longest);
        if (cost < least) {
            least = cost;
            best = kernel;
        }
    }
    return best;
}

bool flc_permute_queued(flc_group* group, unsigned rounds) {
    const size_t count = group->queued;
    if (count == 0)
        return false;
    const flc_kernel* kernel = cheapest(group->kernels, count, 1);
    for (size_t spare = 0; spare + 1 < kernel->lanes; ++spare)
        group->queue[count + spare] = group->queue[count - 1];
    for (size_t first = 0; first < count; first += kernel->lanes)
        kernel->permute(group->queue + first, rounds);
    group->queued = 0;
    return true;
}

static void set_lane(flc_lanes* lanes, size_t lane, flc_group* group, size_t index, size_t at) {
    lanes->state[lane] = group->state[index];
    lanes->in[lane] = group->message[index]->in + at;
    lanes->out[lane] = group->message[index]->out + at;
}

/* McNaughton's wrap-around rule: lay the messages end to end and cut the line into equal stretches,
 * one for each lane. A message that is cut starts in one lane and ends in its neighbour, never in
 * both at once, because no message is longer than a stretch. So no lane runs dry before the others,
 * whatever the mix of lengths. Spare room is at the start of the line. */
__attribute__((noinline)) static void wrap_around(flc_group* group, const flc_kernel* kernel,
                                                  size_t block_bytes, size_t total,
                                                  size_t stretch) {
    const size_t width = kernel->lanes;
    const size_t spare = width * stretch - total;
    size_t end[FLC_GROUP_SIZE], done[FLC_GROUP_SIZE], current[FLC_MOST_LANES];
    for (size_t i = 0, position = spare; i < group->count; ++i) {
        end[i] = position += group->blocks[i];
        done[i] = 0;
    }
    for (size_t lane = 0, i = 0; lane < width; ++lane) {
        while (end[i] <= lane * stretch)
            ++i;
        current[lane] = i;
    }

    for (size_t time = 0, steps = 0; time < stretch; time += steps) {
        flc_lanes lanes;
        size_t idle = 0;
        steps = stretch - time;
        for (; idle * stretch + time < spare; ++idle)
            steps = flc_min(steps, spare - (idle * stretch + time));
        for (size_t lane = idle; lane < width; ++lane) {
            const size_t position = lane * stretch + time;
            size_t i = current[lane];
            while (end[i] <= position)
                ++i;
            current[lane] = i;
            steps = flc_min(steps, end[i] - position);
            set_lane(&lanes, lane, group, i, done[i]);
        }
        for (size_t lane = 0; lane < idle; ++lane)
            set_lane(&lanes, lane, group, current[width - 1], done[current[width - 1]]);

        kernel->crypt(&lanes, steps, group->decrypt);
        for (size_t lane = idle; lane < width; ++lane)
            done[current[lane]] += steps * block_bytes;
    }
}

void flc_crypt_blocks(flc_group* group, size_t block_bytes) {
    size_t total = 0, longest = 0;
    for (size_t i = 0; i < group->count; ++i) {
        total += group->blocks[i];
        longest = group->blocks[i] > longest ? group->blocks[i] : longest;
    }
    const flc_kernel* kernel = cheapest(group->kernels, total, longest);
    if (kernel->lanes == 1) {
        for (size_t i = 0; i < group->count; ++i) {
            if (group->blocks[i] == 0)
                continue;
            flc_lanes lanes;
            set_lane(&lanes, 0, group, i, 0);
            kernel->crypt(&lanes, group->blocks[i], group->decrypt);
        }
        return;
    }

    /* Chunks lie a power of two apart, so lanes that move in step would all use one cache set. A
     * slightly longer stretch puts each lane a cache line behind its neighbour. */
    enum { STAGGER_BLOCKS = 4, WORTH_STAGGERING = 512 };
    const size_t stretch = steps_needed(kernel->lanes, total, longest);
    wrap_around(group, kernel, block_bytes, total,
                stretch + (stretch >= WORTH_STAGGERING ? STAGGER_BLOCKS : 0));
}

__attribute__((noinline)) void flc_wipe_stack(bool vector_kernels) {
    /* The stack grows down, so the end of the array is nearest to the caller. */
    enum { SINGLE_DEPTH = 1024, VECTOR_DEPTH = 8192 };
    uint8_t stack[VECTOR_DEPTH];
    const size_t depth = vector_kernels ? VECTOR_DEPTH : SINGLE_DEPTH;
    flc_wipe(stack + sizeof stack - depth, depth);
}
