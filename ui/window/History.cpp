#include "ui/window/History.h"

namespace propscope::ui {
namespace {

constexpr std::size_t kMostPlaces = 200;

} // namespace

void History::visit(const Place& place)
{
    if (place == m_places[m_present])
        return;
    m_places.resize(m_present + 1);
    m_places.push_back(place);
    if (m_places.size() > kMostPlaces)
        m_places.erase(m_places.begin());
    m_present = m_places.size() - 1;
}

} // namespace propscope::ui
