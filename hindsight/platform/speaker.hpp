// The sound device.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "hindsight/core/error.hpp"
#include "hindsight/core/types.hpp"

namespace hs {

class Speaker {
public:
    // Called on the audio thread, with left and right samples interleaved.
    using Fill = std::function<void(std::span<float>)>;

    static Result<Speaker> open(i32 sample_rate, Fill fill);

    Speaker(Speaker&& other) noexcept;
    ~Speaker();

    std::string name() const;
    bool is_lost() const;  // it was pulled out, and will not play again

private:
    struct Parts;

    explicit Speaker(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace hs
