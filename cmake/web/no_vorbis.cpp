// Stands in for the Ogg decoder in a game that has no Ogg file, whose players need not download it.
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

stb_vorbis* stb_vorbis_open_memory(const unsigned char*, int, int*, const stb_vorbis_alloc*) {
    return nullptr;
}

void stb_vorbis_close(stb_vorbis*) {}

int stb_vorbis_seek_start(stb_vorbis*) { return 0; }

int stb_vorbis_get_samples_short_interleaved(stb_vorbis*, int, short*, int) { return 0; }
