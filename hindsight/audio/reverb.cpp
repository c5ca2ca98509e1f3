#include "hindsight/audio/reverb.hpp"

namespace hs {
namespace {

// In samples. They are primes, so that no two repeat in step and ring.
constexpr std::array diffuser_delays{229, 379, 613};
constexpr std::array path_delays{1433, 1789, 2111, 2477, 2857, 3271, 3659, 4093};
constexpr i32 path_count = count(path_delays);

constexpr float diffusion = 0.6F;
constexpr float lowest_frequency = 180.0F / sample_rate;

using PathBlocks = std::array<SampleBlock, path_count>;

// A Hadamard transform: each comes to hold an equal share of all, and 8 times the energy.
void scatter(PathBlocks& blocks) {
    for (i32 apart = 1; apart < path_count; apart *= 2) {
        for (i32 first = 0; first < path_count; ++first) {
            if ((first & apart) != 0) continue;
            SampleBlock difference = blocks[first];
            add(difference, blocks[first + apart], -1);
            add(blocks[first], blocks[first + apart], 1);
            blocks[first + apart] = difference;
        }
    }
}

// The mean of neighbours loses a little treble on each trip, as air does.
SampleBlock read_dulled(const DelayLine& line, i32 delay, float gain) {
    SampleBlock block{};
    add(block, line.read(delay - 1), gain / 4);
    add(block, line.read(delay), gain / 2);
    add(block, line.read(delay + 1), gain / 4);
    return block;
}

}  // namespace

Reverb::Reverb() {
    for (const i32 delay : diffuser_delays) diffusers_.push_back({DelayLine(delay), delay});
    for (const i32 delay : path_delays) paths_.push_back({DelayLine(delay + 1), delay});
}

void Reverb::reset(float seconds) {
    bass_cut_ = Filter(Filter::Pass::high);
    for (Path& diffuser : diffusers_) diffuser.line.clear();
    float kept = 0;  // the part of the energy that survives a trip
    for (Path& path : paths_) {
        path.line.clear();
        const float gain = pow(0.001F, to_float(path.delay) / (seconds * sample_rate));
        path.gain = gain / sqrt(to_float(path_count));
        kept += square(path.gain);
    }
    input_gain_ = sqrt(1 - kept);
}

// All-pass filters smear each click into a cloud.
void Reverb::diffuse(SampleBlock& input) {
    for (Path& diffuser : diffusers_) {
        SampleBlock output = diffuser.line.read(diffuser.delay);
        add(input, output, diffusion);
        diffuser.line.write(input);
        add(output, input, -diffusion);
        input = output;
    }
}

void Reverb::add_to(Stereo& block, SampleBlock input) {
    bass_cut_.apply(input, lowest_frequency);
    diffuse(input);

    PathBlocks returns;
    for (i32 i = 0; i < path_count; ++i) {
        returns[i] = read_dulled(paths_[i].line, paths_[i].delay, paths_[i].gain);
        add(i % 2 == 0 ? block.left : block.right, returns[i], 1);
    }
    scatter(returns);
    for (i32 i = 0; i < path_count; ++i) {
        add(returns[i], input, input_gain_);
        paths_[i].line.write(returns[i]);
    }
}

}  // namespace hs
