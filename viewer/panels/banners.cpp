#include "viewer/panels/banners.hpp"

#include <algorithm>

#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

// More would hide the board. The rest come up as these are dealt with.
constexpr std::size_t max_banners = 3;
constexpr float max_text_width = 540;
constexpr float emblem_width = 56;
constexpr float banner_padding = 14;

struct BannerLook {
  const char* icon;
  Rgb color;
  Font font;
  float headline_height;
};

// In the order of `Notice::Kind`.
constexpr std::array looks{BannerLook{icon::plug, palette::bad, Font::strong, 22},
                           BannerLook{icon::warning, palette::bad, Font::strong, 22},
                           BannerLook{icon::hand, palette::warning, Font::strong, 22},
                           BannerLook{icon::warning, palette::bad, Font::strong, 22},
                           BannerLook{icon::warning, palette::warning, Font::strong, 22},
                           BannerLook{icon::battery, palette::warning, Font::strong, 22}};

// Takes its room from the bottom of `free`. True when the user closes it.
bool banner(Pane& pane, Rect& free, const Notice& notice, int number) {
  const BannerLook& look = looks[static_cast<std::size_t>(notice.kind)];
  const Rgb color = notice.seat ? seat_colors[*notice.seat] : look.color;
  const float text_width =
      std::min(max_text_width, 2 + std::max(pane.text_width(notice.headline, look.font),
                                            pane.text_width(notice.detail, Font::body)));
  const float text_height =
      look.headline_height + pane.paragraph_height(notice.detail, Font::body, text_width);
  const float width =
      emblem_width + text_width + 2 * banner_padding + (notice.dismissible() ? 32 : 0);
  const float height = text_height + 22;

  Rect rest = free.cut_bottom(height, 8).middle(width, height);
  pane.fill(rest, palette::panel, 8);
  pane.outline(rest, color, 8);
  const Rect emblem = rest.cut_left(emblem_width, banner_padding);
  pane.fill(emblem, color, 8);
  pane.fill({emblem.right() - 8, emblem.y, 8, height}, color);
  pane.text(emblem, look.icon, {Font::large, palette::panel, Align::centre});

  Rect words = rest.cut_left(text_width).inset(0, 10);
  pane.text(words.cut_top(look.headline_height), notice.headline, {look.font});
  pane.paragraph(words, notice.detail, Font::body, palette::paper);
  const Button close{.name = "dismiss", .number = number, .icon = icon::close, .tip = "Close"};
  return notice.dismissible() && button(pane, rest.middle(28, 28), close);
}

}  // namespace

void banners(Pane& pane, const Snapshot& snapshot, NoticeBoard& notices) {
  const std::vector<Notice> open = notices.open_notices(snapshot);
  Rect free = pane.area().inset(0, 14);
  for (std::size_t number = 0; number < std::min(open.size(), max_banners); ++number) {
    if (banner(pane, free, open[number], static_cast<int>(number))) {
      notices.dismiss(open[number]);
    }
  }
}

}  // namespace rally
