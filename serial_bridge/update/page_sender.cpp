#include "serial_bridge/update/page_sender.hpp"

namespace rally {
namespace {

// After so many pages all tiles are asked, so that one with a gap does not wait for the end.
constexpr int pages_per_stretch = 64;

constexpr int packets_per_batch = 15;
constexpr BoardTime patience = std::chrono::seconds(2);

}  // namespace

void PageSender::start(const TileImage& image, const std::vector<bool>& kept, int first,
                       TilePoint own_tile) {
  target_ = Address::of(own_tile);
  build_ = image.version().build;
  reached_ = first;
  for (int page = first, sent = 0; page < image.pages() && sent < pages_per_stretch;
       ++sent, ++page) {
    NextPages next{build_, static_cast<std::uint8_t>(page)};
    while (page < image.pages() && kept[page]) {
      ++page;
    }
    next.sent = static_cast<std::uint8_t>(page);
    waiting_.push_back({encode(target_, next), page});
    for (int line = 0; line < lines_per_page && page < image.pages(); ++line) {
      ImageLine content;
      std::ranges::copy(image.page(page).subspan(line * content.bytes.size(), content.bytes.size()),
                        content.bytes.begin());
      waiting_.push_back({encode(target_, content), page + (line + 1) / lines_per_page});
      waiting_.back().packet.id = static_cast<std::uint8_t>(page * lines_per_page + line);
    }
  }
}

void PageSender::heard(const Packet& packet, BoardTime now) {
  const auto status = decode<UpdateStatus>(packet);
  const auto asked =
      std::ranges::find(under_way_, packet.id, [](const Piece& piece) { return piece.packet.id; });
  if (!status || packet.source != target_ || asked == under_way_.end()) {
    return;
  }
  moved_at_ = now;
  reached_ = asked->pages;
  under_way_.erase(under_way_.begin(), asked + 1);
  const bool needs_them = status->running.build != build_;
  if (needs_them && (status->build != build_ || status->pages < reached_)) {
    waiting_.clear();
  }
}

BoardTime PageSender::poll(BoardTime now, Outbox& outbox) {
  if (!under_way_.empty() && now >= moved_at_ + patience) {
    waiting_.clear();
    under_way_.clear();
  }
  while (!waiting_.empty() && under_way_.size() < 2) {
    Piece question{encode(target_, AskUpdate{})};
    question.packet.id = ++last_id_;
    for (int count = 0; count < packets_per_batch && !waiting_.empty(); ++count) {
      outbox.send(waiting_.front().packet);
      question.pages = waiting_.front().pages;
      waiting_.pop_front();
    }
    outbox.send(question.packet);
    under_way_.push_back(question);
    moved_at_ = now;
  }
  return done() ? BoardTime::max() : moved_at_ + patience;
}

}  // namespace rally
