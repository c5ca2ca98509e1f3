#include "hindsight/playtest/results/statistics.hpp"

#include <algorithm>

namespace hs {
namespace {

constexpr double z = 1.959964;

// Past the table, the first terms of the Cornish-Fisher expansion are good to three figures.
double students_t(i32 freedom) {
    constexpr std::array few{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    if (freedom <= count(few)) return few[freedom - 1];
    const double n = freedom;
    const double z2 = z * z;
    return z * (1 + (z2 + 1) / (4 * n) + (5 * z2 * z2 + 16 * z2 + 3) / (96 * n * n));
}

Estimate around(double mean, double middle, double reach) {
    return {rounded(mean), rounded(middle - reach), rounded(middle + reach)};
}

}  // namespace

Estimate estimate_mean(std::span<const double> samples) {
    const i32 n = count(samples);
    double sum = 0;
    for (const double sample : samples) sum += sample;
    const double mean = sum / max(n, 1);
    if (n < 2) return around(mean, mean, 0);

    double squares = 0;
    for (const double sample : samples) squares += (sample - mean) * (sample - mean);
    return around(mean, mean, students_t(n - 1) * std::sqrt(squares / (n - 1) / n));
}

Estimate estimate_rate(i32 successes, i32 tries) {
    if (tries == 0) return {0, 0, 1};
    const double n = tries;
    const double rate = successes / n;
    const double weight = 1 + z * z / n;
    return around(rate, (rate + z * z / (2 * n)) / weight,
                  z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / weight);
}

double median(std::vector<double> samples) {
    if (samples.empty()) return 0;
    std::ranges::sort(samples);
    return rounded((samples[samples.size() / 2] + samples[(samples.size() - 1) / 2]) / 2);
}

// Adding zero turns -0 into 0.
double rounded(double number) { return std::round(number * 1e6) / 1e6 + 0.0; }

}  // namespace hs
