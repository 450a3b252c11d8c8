#pragma once

#include "core/rules/Question.h"
#include "core/rules/fixes/WhatIf.h"

#include <QWidget>

class QToolButton;

namespace propscope::ui {

class Chip;
class ChipFlow;
class CopyButton;
class PageView;
class Paragraph;

/// The foot of the Why panel: tick specifiers, suppose a setter, and see the verdicts that change and the new macro.
class WhatIfDrawer : public QWidget {
    Q_OBJECT

public:
    WhatIfDrawer();

    /// The ticks carry over if the subject has the name that the last one had. `project` must outlive the next call.
    void setSubject(const Project& project, const Subject& subject);
    void clear();
    void setOpen(bool open);
    bool isOpen() const;
    /// Past this height the switches scroll.
    void setMostHeight(int height);
    /// The project with the ticks applied. Valid until they change; needs a subject.
    Overlay overlay() const { return m_whatIf->overlay(); }

signals:

    void openChanged(bool open);
    void suppositionChanged();
    void questionRequested(propscope::Question question);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// No specifier stands for the setter.
    struct Tick {
        std::string specifier;
        bool on = false;
    };

    QWidget* createBar();
    QWidget* createOutcome();
    void apply(const Tick& tick);
    void reset();
    void rebuildSwitches();
    void showSwitchStates();
    void showOutcome();
    void showFlagChanges();
    void limitHeight();

    const Project* m_project = nullptr;
    Subject m_subject;
    std::string m_subjectName;
    std::optional<WhatIf> m_whatIf;
    /// In the order made, to be made again on a reloaded project.
    std::vector<Tick> m_ticks;

    QToolButton* m_toggle = nullptr;
    Paragraph* m_summary = nullptr;
    Chip* m_reset = nullptr;
    PageView* m_switches;
    QWidget* m_outcome = nullptr;
    ChipFlow* m_changedVerdicts = nullptr;
    int m_mostHeight = QWIDGETSIZE_MAX;
    Paragraph* m_flagChanges = nullptr;
    Paragraph* m_macro = nullptr;
    CopyButton* m_copyMacro = nullptr;
};

} // namespace propscope::ui
