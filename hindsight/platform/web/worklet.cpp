// See page/sound.js for the page's side, and page/worklet.js for the worklet's.
#include "hindsight/platform/web/worklet.hpp"

#include "hindsight/platform/web/bridge.hpp"

namespace hs::worklet {
namespace {

Performer current;
std::vector<float> buffer;

}  // namespace

HS_IMPORT(isWorklet) bool page_is_worklet();
HS_IMPORT(openSound) void page_open_sound(i32 sample_rate);
HS_IMPORT(soundHasFailed) bool page_sound_has_failed();
HS_IMPORT(soundIsPlaying) bool page_sound_is_playing();
HS_IMPORT(postToWorklet) void page_post_to_worklet(const u8* message, i32 size);

HS_EXPORT(obey) void obey_message() { current.obey(take_bytes()); }

HS_EXPORT(takeLateFile) void take_late_file(i32 number) {
    current.take_late_file(number, take_bytes());
}

HS_EXPORT(mix) const float* mix_frames(i32 frames) {
    buffer.resize(2 * frames);
    current.mix(buffer);
    return buffer.data();
}

bool is_here() { return page_is_worklet(); }

void perform(Performer performer) { current = std::move(performer); }

void open(i32 sample_rate) { page_open_sound(sample_rate); }

Result<bool> is_playing() {
    if (page_sound_has_failed()) return fail(take_text());
    return page_sound_is_playing();
}

void post(std::span<const u8> message) { page_post_to_worklet(message.data(), count(message)); }

}  // namespace hs::worklet
