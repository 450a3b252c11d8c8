#pragma once

#include "ui/window/Inspector.h"

#include <vector>

namespace propscope::ui {

/// Where the user is, told by names so that it outlasts a reload.
struct Place {
    /// The key of the tree's node.
    std::string scope;
    Bookmark selected;
    QString search;

    bool operator==(const Place&) const = default;
};

/// The places behind and ahead of the present one, as in a web browser.
class History {
public:
    /// Adds a step, and drops the places ahead.
    void visit(const Place& place);
    /// Changes the present place without a step.
    void amend(const Place& place) { m_places[m_present] = place; }

    bool canGoBack() const { return m_present > 0; }
    bool canGoForward() const { return m_present + 1 < m_places.size(); }
    Place goBack() { return m_places.at(--m_present); }
    Place goForward() { return m_places.at(++m_present); }

private:
    std::vector<Place> m_places{1};
    std::size_t m_present = 0;
};

} // namespace propscope::ui
