// How a kept target is carried from tick to tick.
#include "hindsight/render/keeper.hpp"

#include "hindsight/render/painter.hpp"
#include "hindsight/render/shaders.hpp"

namespace hs {
namespace {

// Scaling alone would leave faint pixels for ever, as they round back to what they were.
constexpr const char* carry_fragment = R"(
uniform sampler2D u_texture;
uniform mat3 u_before; // where a place was in the last picture
uniform vec4 u_change; // the blur's reach, the share kept, and the least that is lost
in vec2 v_uv;
out vec4 color;

void main() {
    vec2 at = (u_before * vec3(v_uv, 1.0)).xy;
    vec2 a = u_change.xy;
    vec2 b = vec2(a.x, -a.y);
    vec4 sum = texture(u_texture, at + a) + texture(u_texture, at - a) +
               texture(u_texture, at + b) + texture(u_texture, at - b);
    bool inside = at == clamp(at, 0.0, 1.0);
    color = inside ? 0.25 * sum * u_change.z - u_change.w : vec4(0.0);
}
)";

class ShaderKeeper : public Keeper {
public:
    void carry(const Carried& carried, const Painter& painter) override {
        const Target& target = carried.target;
        const auto place_before = [&, size = carried.screen_size](Vec2 share) {
            if (!target.world) return share;
            const Vec2 world = carried.now.to_world((share - Vec2{0.5F, 0.5F}) * size);
            const Vec2 seen = carried.before.from_world(world);
            return Vec2{seen.x / size.x + 0.5F, seen.y / size.y + 0.5F};
        };
        const Vec2 origin = place_before({});
        const Vec2 x = place_before({1, 0}) - origin;
        const Vec2 y = place_before({0, 1}) - origin;
        const Vec2 size = target.size.vec();
        glUseProgram(program_.handle.id());
        glUniformMatrix3fv(
            program_.uniform("u_before"), 1, GL_FALSE,
            std::array<float, 9>{x.x, x.y, 0, y.x, y.y, 0, origin.x, origin.y}.data());
        glUniform4f(program_.uniform("u_change"), target.blur / 2 / size.x,
                    target.blur / 2 / size.y, target.keep, target.keep < 1 ? 1.0F / 255 : 0);
        glBindTexture(GL_TEXTURE_2D, carried.from.handle.id());
        glDisable(GL_BLEND);
        set_box(glViewport, {{}, size});
        painter.draw_bare_quad();
    }

private:
    Program program_ = Program::link(shaders::finish_vertex, carry_fragment).value();
};

}  // namespace

std::unique_ptr<Keeper> Keeper::make() { return std::make_unique<ShaderKeeper>(); }

}  // namespace hs
