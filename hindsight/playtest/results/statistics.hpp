// Estimates with 95% confidence intervals. They use only arithmetic that is the same everywhere.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
};
HS_FIELDS(Estimate, mean, low, high);

// Student's interval. One sample has none, so its interval is that sample.
Estimate estimate_mean(std::span<const double> samples);

// Wilson's interval, which stays honest near none and all.
Estimate estimate_rate(i32 successes, i32 tries);

double median(std::vector<double> samples);

// To six places, so that summary.json can be read and compared.
double rounded(double number);

}  // namespace hs
