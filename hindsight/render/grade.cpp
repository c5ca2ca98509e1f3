#include "hindsight/render/grade.hpp"

namespace hs {
namespace {

using Matrix = std::array<float, 9>;

constexpr Matrix identity{1, 0, 0, 0, 1, 0, 0, 0, 1};
constexpr Matrix luminance{0.2126F, 0.7152F, 0.0722F, 0.2126F, 0.7152F,
                           0.0722F, 0.2126F, 0.7152F, 0.0722F};

// What each kind of dichromat sees, after Machado, Oliveira and Fernandes (2009).
constexpr Matrix seen_by_protan{0.152F, 1.053F,  -0.205F, 0.115F, 0.786F,
                                0.099F, -0.004F, -0.048F, 1.052F};
constexpr Matrix seen_by_deutan{0.367F, 0.861F,  -0.228F, 0.280F, 0.673F,
                                0.047F, -0.012F, 0.043F,  0.969F};
constexpr Matrix seen_by_tritan{1.256F, -0.077F, -0.179F, -0.078F, 0.930F,
                                0.148F, 0.005F,  0.691F,  0.304F};

// Where what is lost goes instead.
constexpr Matrix red_to_green_and_blue{0, 0, 0, 0.7F, 1, 0, 0.7F, 0, 1};
constexpr Matrix blue_to_red_and_green{1, 0, 0.7F, 0, 1, 0.7F, 0, 0, 0};

// identity + shift * (identity - seen)
Matrix corrected(const Matrix& seen, const Matrix& shift) {
    Matrix result = identity;
    for (i32 i = 0; i < 9; ++i) {
        for (i32 k = 0; k < 3; ++k)
            result[i] += shift[i / 3 * 3 + k] * (identity[3 * k + i % 3] - seen[3 * k + i % 3]);
    }
    return result;
}

Matrix matrix_of(ColorFilter filter) {
    switch (filter) {
        case ColorFilter::protan: return corrected(seen_by_protan, red_to_green_and_blue);
        case ColorFilter::deutan: return corrected(seen_by_deutan, red_to_green_and_blue);
        case ColorFilter::tritan: return corrected(seen_by_tritan, blue_to_red_and_green);
        case ColorFilter::grey: return luminance;
        case ColorFilter::none: break;
    }
    return identity;
}

}  // namespace

Matrix Grade::matrix() const {
    Matrix scaled = matrix_of(filter);
    for (float& weight : scaled) weight *= brightness * contrast;
    return scaled;
}

}  // namespace hs
