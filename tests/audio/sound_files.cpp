#include "tests/audio/sound_files.hpp"

#include <sndfile.hh>

#include <cmath>
#include <numbers>
#include <stdexcept>

namespace hs::test {

void write_sines(const std::string& path, const SineFile& file) {
    SndfileHandle out(path, SFM_WRITE, file.format, count(file.pitches), file.rate);
    if (out.error() != SF_ERR_NO_ERROR) throw std::runtime_error(out.strError());
    std::vector<double> samples;
    for (i32 frame = 0; frame < std::lround(file.seconds * file.rate); ++frame) {
        for (const double pitch : file.pitches) {
            samples.push_back(std::sin(2 * std::numbers::pi * pitch * frame / file.rate) / 2);
        }
    }
    out.write(samples.data(), count(samples));
}

}  // namespace hs::test
