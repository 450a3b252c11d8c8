#pragma once

#include "ui/why/AnswerList.h"

#include <QWidget>

#include <variant>

namespace propscope::ui {

class PageView;
class SubjectHeading;
class WhatIfDrawer;
enum class Scroll : std::uint8_t;

/// What a click on a cell asks about, if anything.
using Topic = std::variant<std::monostate, Question, PropertyFlag>;

/// Explains the selection: a heading, one list of answers, and the what-if.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(QWidget* parent = nullptr);

    /// If the selection has the name that the last one had, as after a reload, the scroll and the what-if stay.
    /// A question or a flag is opened, for this property and the next ones.
    void showSelection(ProjectPtr project, const Selection& selection, Topic topic = {});
    void showTopic(Topic topic);
    void clear();

    QSize sizeHint() const override;

signals:
    void locationRequested(const propscope::Location& location);
    void subjectRequested(const QString& subject);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool offersWhatIf() const;
    void fitWhatIf();
    void turnTo(Topic topic);
    void open(const OpenAnswer& wanted);
    void refresh(Scroll scroll);
    void fillWithoutProperty(Page& page);

    ProjectPtr m_project;
    Selection m_selection;
    std::string m_selectionName;
    OpenAnswer m_open;
    bool m_showsTypeMirrors = false;

    SubjectHeading* m_heading;
    PageView* m_view;
    WhatIfDrawer* m_whatIf;
};

} // namespace propscope::ui
