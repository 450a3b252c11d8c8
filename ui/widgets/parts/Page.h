#pragma once

#include "core/rules/Explanation.h"
#include "ui/widgets/parts/StepRow.h"

#include <QScrollArea>

class QVBoxLayout;

namespace propscope::ui {

class PageView;

/// A column of the things that an explanation is made of. It is filled once, top to bottom, and then replaced whole.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Links report to the view.
    explicit Page(PageView& view);

    void add(QWidget* widget);
    void addGap(int height);
    /// A hairline across the page.
    void addDivider();
    /// A page within this one, for what an open row holds.
    Page& addInset();
    StepRow& addBanner(Mark mark, const QString& headline, const QString& remark = {});
    Paragraph& addCaption(const QString& title);
    StepRow& addRow(std::optional<Mark> mark, const QString& words, TextStyle textStyle = TextStyle::Body);
    /// A row that opens and closes what follows it. `name` keeps the keyboard's place when the page is made again.
    StepRow& addFold(const QString& name, const QString& title, bool open, std::function<void()> toggle);
    /// The sentence alone. It leads to its place without naming it.
    StepRow& addBriefStep(const Step& step);
    StepRow& addStep(const Step& step);
    void addSteps(const std::vector<Step>& steps);
    void addCode(const QString& code);
    void addFix(const Fix& fix);
    /// Adds the first of `count` items and a link to more, so that a long list costs no more than a short one.
    void addList(std::size_t count, const std::function<void(Page&, std::size_t)>& addItem);

    /// Makes the row lead to the location. False if there is no place to show.
    bool leadToSource(StepRow& row, Location location);
    /// The same, and names the location at the end of the row.
    void linkToSource(StepRow& row, Location location);
    void linkToSubject(StepRow& row, const QString& subject);

private:
    StepRow& addSentence(const Step& step);
    void continueList(std::size_t from, std::size_t count, const std::function<void(Page&, std::size_t)>& addItem);

    PageView* m_view;
    QVBoxLayout* m_column;
    const SourceFile* m_namedFile = nullptr;
};

enum class Scroll : std::uint8_t { Keep, ToTop };

/// Scrolls one Page at a time.
class PageView : public QScrollArea {
    Q_OBJECT

public:
    PageView();

    /// The keyboard focus passes to the new page's control of the same name, or else at the same place.
    void showPage(const std::function<void(Page&)>& fill, Scroll scroll);
    /// Scrolls down until `last` ends in view, but never past the top of `first`. Both are children of the page.
    void bringIntoView(const QWidget& first, const QWidget& last);

signals:
    void locationRequested(const propscope::Location& location);
    void subjectRequested(const QString& subject);
};

} // namespace propscope::ui
