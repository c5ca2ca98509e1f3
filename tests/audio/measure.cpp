#include "tests/audio/measure.hpp"

#include <complex>
#include <numbers>

namespace hs::test {

Samples between(Samples samples, float from, float to) {
    HS_ASSERT(to_int(to * sample_rate) <= count(samples), "the sound is too short");
    return samples.first(to_int(to * sample_rate)).subspan(to_int(from * sample_rate));
}

float peak(Samples samples) {
    float highest = 0;
    for (const float sample : samples) highest = max(highest, abs(sample));
    return highest;
}

float largest_step(Samples samples) {
    float largest = 0;
    for (i32 i = 1; i < count(samples); ++i)
        largest = max(largest, abs(samples[i] - samples[i - 1]));
    return largest;
}

float frequency(Samples samples) {
    std::vector<i32> crossings;
    for (i32 i = 1; i < count(samples); ++i) {
        if (samples[i - 1] < 0 && samples[i] >= 0) crossings.push_back(i);
    }
    if (crossings.size() < 2) return 0;
    return to_float(count(crossings) - 1) * sample_rate / to_float(crossings.back() - crossings[0]);
}

float strength(Samples samples, float hertz) {
    constexpr double turn = 2 * std::numbers::pi;
    std::complex<double> sum;
    for (i32 i = 0; i < count(samples); ++i) {
        const double hann_window = 1 - std::cos(turn * i / count(samples));
        const double angle = turn * static_cast<double>(hertz) * i / sample_rate;
        sum += std::polar(hann_window, angle) * static_cast<double>(samples[i]);
    }
    return static_cast<float>(2 * std::abs(sum) / count(samples));
}

}  // namespace hs::test
