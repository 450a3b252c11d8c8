#pragma once

#include "ui/problems/ProblemGroups.h"
#include "ui/widgets/parts/Page.h"

namespace propscope::ui {

class ChipFlow;
class FixApplier;

/// The chosen finding with its fix, or the chosen check, and the ways to deal with either.
class ProblemDetail : public PageView {
    Q_OBJECT

public:
    ProblemDetail();

    /// `shown` is what the list shows, so that "all" never reaches what a filter hides.
    void showProblem(const ProblemGroups& shown, const Problem& problem, Scroll scroll);
    void showGroup(const ProblemGroups& shown, const ProblemGroup& group);
    void clear();

private:
    using Action = void (ProblemDetail::*)(FixApplier&) const;

    void addButtons(Page& page, bool isGroup);
    void addButton(ChipFlow& buttons, const char* name, const QString& title, const QString& toolTip, Action action);
    void applyAll(FixApplier& applier) const;
    void suppress(FixApplier& applier) const;
    void turnOff(FixApplier& applier) const;
    void addToBaseline(FixApplier& applier) const;

    /// Keeps the two lists below alive.
    std::shared_ptr<const ProblemList> m_list;
    std::vector<const Problem*> m_chosen;
    /// The shown findings of the chosen check, or of the chosen file, that have a fix.
    std::vector<const Problem*> m_fixable;
};

} // namespace propscope::ui
