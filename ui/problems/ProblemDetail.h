#pragma once

#include "ui/problems/ProblemGroups.h"

#include <QWidget>

namespace propscope::ui {

class Chip;
class FixApplier;
class Page;
class PageView;
enum class Scroll : std::uint8_t;

/// Beside the list: the chosen finding with its fix, or the chosen check, and the ways to deal with either.
class ProblemDetail : public QWidget {
    Q_OBJECT

public:
    ProblemDetail();

    void showRemark(const QString& remark);
    /// `shown` is what the list shows, so that "all" never reaches what a filter hides.
    void showProblem(const ProblemGroups& shown, const Problem& problem, Scroll scroll);
    void showGroup(const ProblemGroups& shown, const ProblemGroup& group);

signals:
    void locationRequested(const propscope::Location& location);

private:
    Chip* addButton(const char* name, const QString& title, const QString& toolTip,
                    void (ProblemDetail::*action)(FixApplier&) const);
    void choose(const ProblemGroups& shown, std::vector<const Problem*> chosen, bool isGroup);
    void applyAll(FixApplier& applier) const;
    void suppress(FixApplier& applier) const;
    void turnOff(FixApplier& applier) const;
    void addToBaseline(FixApplier& applier) const;

    /// Keeps the two lists below alive.
    std::shared_ptr<const ProblemList> m_list;
    std::vector<const Problem*> m_chosen;
    /// The shown findings of the chosen check, or of the chosen file, that have a fix.
    std::vector<const Problem*> m_fixable;

    PageView* m_view;
    QWidget* m_buttons;
    Chip* m_applyAll;
    Chip* m_suppress;
    Chip* m_turnOff;
    Chip* m_addToBaseline;
};

} // namespace propscope::ui
