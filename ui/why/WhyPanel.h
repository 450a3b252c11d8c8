#pragma once

#include "core/model/Subject.h"
#include "core/rules/Question.h"

#include <QWidget>

class QTabBar;

namespace propscope {
class Overlay;
}

namespace propscope::ui {

class Page;
class PageView;
class SubjectHeading;
class WhatIfDrawer;
enum class Scroll : std::uint8_t;

/// Explains the selection: a heading, one tab a question, and the what-if. Only the visible tab is ever built.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(QWidget* parent = nullptr);

    /// If the selection has the name that the last one had, as after a reload, the scroll and the what-if stay.
    void showSelection(ProjectPtr project, const Selection& selection);
    /// These two choose the tab, for this property and the next ones.
    void showQuestion(Question question);
    void showFlag(PropertyFlag flag);
    void clear();

    QSize sizeHint() const override;

signals:
    void locationRequested(const propscope::Location& location);
    void subjectRequested(const QString& subject);

private:
    enum class Tab : std::uint8_t { Overview, Sequencer, Survival, Events, Flags, Mirrors };

    bool offersWhatIf() const;
    Overlay overlay() const;
    bool offers(Tab tab) const;
    Tab currentTab() const;
    void chooseTab(Tab tab);
    void refresh(Scroll scroll);
    void showTabs();
    void fill(Page& page);

    ProjectPtr m_project;
    Selection m_selection;
    std::string m_selectionName;
    /// The user's last choices. They outlast a selection that lacks such a tab.
    Tab m_propertyTab = Tab::Sequencer;
    Tab m_typeTab = Tab::Overview;
    Question m_operation = Question::Pie;
    std::optional<PropertyFlag> m_askedFlag;

    SubjectHeading* m_heading;
    QTabBar* m_tabs;
    PageView* m_view;
    WhatIfDrawer* m_whatIf;
};

} // namespace propscope::ui
