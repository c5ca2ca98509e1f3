#include "hindsight/render/text_layout.hpp"

#include "hindsight/core/char_grid.hpp"

namespace hs {
namespace {

using Glyphs = std::span<const Glyph* const>;

bool is_space(const Glyph* glyph) { return glyph->code_point == ' '; }

// How many glyphs go on the next line. At least one does, and spaces may hang over the end.
std::size_t line_length(Glyphs glyphs, float width) {
    float used = 0;
    std::size_t after_space = 0;
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        used += glyphs[i]->advance;
        if (is_space(glyphs[i])) {
            after_space = i + 1;
        } else if (width > 0 && used > width && i > 0) {
            return after_space > 0 ? after_space : i;
        }
    }
    return glyphs.size();
}

void add_paragraph(TextLayout& layout, Glyphs glyphs, float width) {
    do {
        Glyphs shown = glyphs.first(line_length(glyphs, width));
        glyphs = glyphs.subspan(shown.size());
        while (!shown.empty() && is_space(shown.back())) shown = shown.first(shown.size() - 1);

        TextLine& line = layout.lines.emplace_back();
        line.glyphs.assign(shown.begin(), shown.end());
        for (const Glyph* glyph : shown) line.width += glyph->advance;
        layout.size.x = max(layout.size.x, line.width);
    } while (!glyphs.empty());
}

const Glyph* glyph_for(char32_t letter, const Font& font, const Font* spare, TextLayout& layout) {
    if (const Glyph* glyph = font.find(letter == '\t' ? ' ' : letter)) return glyph;
    if (const Glyph* glyph = spare ? spare->find(letter) : nullptr) return glyph;
    layout.lacking += letter;
    const Glyph* replacement = font.find(U'\uFFFD');
    return replacement ? replacement : font.find('?');
}

}  // namespace

TextLayout lay_out(std::string_view utf8, const Font& font, float width, const Font* spare) {
    TextLayout layout;
    std::vector<const Glyph*> paragraph;
    for (const char32_t letter : code_points(utf8) + U'\n') {
        if (letter == '\n') {
            add_paragraph(layout, paragraph, width);
            paragraph.clear();
        } else if (const Glyph* glyph =
                       letter == '\r' ? nullptr : glyph_for(letter, font, spare, layout)) {
            paragraph.push_back(glyph);
        }
    }
    layout.size.y = font.line_height * to_float(count(layout.lines));
    return layout;
}

}  // namespace hs
