#include "firmware/link/field_links.hpp"

namespace rally {
namespace {

// A calling robot is dark for 3 symbols in 23, so of two glances in a row one sees it.
constexpr std::uint32_t glance_samples = 32 * samples_per_symbol;

}  // namespace

FieldLinks::FieldLinks(Instant now, std::uint16_t sample_us)
    : glanced_at_(now), deadline_(now), sample_us_(sample_us) {
  links_.fill(OpticalBits(OpticalBits::End::tile, sample_us));
}

void FieldLinks::send(int field, const OpticalBytes& frame) {
  links_[field].send(frame);
  posted_ = true;
}

void FieldLinks::set_lit(int field, bool lit) {
  links_[field].set_lit(lit);
  posted_ = true;
}

std::optional<OpticalBytes> FieldLinks::take(int field) {
  OpticalBits& link = links_[field];
  return link.has_frame() ? std::optional(link.take()) : std::nullopt;
}

// All samples lie on the grid of the glances, so that nine fields need no more interrupts than one.
unsigned FieldLinks::step(unsigned light, Instant now) {
  const std::uint32_t glance_us = glance_samples * sample_us_;
  while (now.us - glanced_at_.us >= glance_us) {
    glanced_at_ = glanced_at_.after(glance_us);
    if ((light & ~awake_) != 0) {
      wake(light, glanced_at_);
    }
  }
  if (posted_) {
    posted_ = false;
    wake(0, glanced_at_.after(((now.us - glanced_at_.us) / sample_us_ + 1) * sample_us_));
  }
  Instant next = glanced_at_.after(glance_us);
  OpticalBits* link = links_.data();
  for (unsigned mask = 1; mask <= awake_; mask <<= 1, ++link) {
    if ((awake_ & mask) == 0) {
      continue;
    }
    if (now.us_until(link->deadline()) <= 0) {
      leds_ = link->step((light & mask) != 0) ? leds_ | mask : leds_ & ~mask;
      if (link->has_frame()) {
        arrived_ = true;
      }
    }
    if (link->quiet()) {
      awake_ &= ~mask;
    } else if (next.us_until(link->deadline()) < 0) {
      next = link->deadline();
    }
  }
  deadline_ = next;
  return leds_;
}

void FieldLinks::wake(unsigned light, Instant at) {
  unsigned mask = 1;
  for (OpticalBits& link : links_) {
    if ((awake_ & mask) == 0 && ((light & mask) != 0 || !link.quiet())) {
      link.resume(at);
      awake_ |= mask;
    }
    mask <<= 1;
  }
}

}  // namespace rally
