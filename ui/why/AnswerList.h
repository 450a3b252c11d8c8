#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"
#include "ui/widgets/theme/Marks.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace propscope::ui {

class Page;
class StepRow;

/// What is open in the list. It outlasts the selection, so that the same question can be asked of row after row.
struct OpenAnswer {
    enum class Kind : std::uint8_t { Nothing, Question, Flags, Mirrors };

    Kind kind = Kind::Question;
    Question question = Question::Sequencer;
    /// The flag that was asked about, if any.
    std::optional<PropertyFlag> flag;
    bool showsEvidence = false;
    bool showsAllFixes = false;

    bool operator==(const OpenAnswer&) const = default;
};

/// Fills a page with a row for each group of questions, then the flags and the mirrors. Only the open one is explained.
class AnswerList {
    Q_DECLARE_TR_FUNCTIONS(AnswerList)

public:
    /// The page keeps it, and calls it when the user opens or closes something.
    using Opener = std::function<void(const OpenAnswer&)>;

    AnswerList(Page& page, const Overlay& overlay, const Subject& subject, const OpenAnswer& open, Opener opener);

    /// The open row and what it holds. Null if nothing is open.
    const QWidget* openRow() const { return m_openRow; }
    const QWidget* openBody() const { return m_openBody; }

private:
    Mark markFor(Question question) const;
    Mark markFor(const QuestionGroup& group) const;
    QString shortAnswerTo(const QuestionInfo& info) const;
    QString summaryOf(const QuestionGroup& group) const;
    Question mostTelling(const QuestionGroup& group) const;
    std::function<void()> opening(const OpenAnswer& wanted) const;

    StepRow& addEntry(const QString& name, Mark mark, bool isOpen, OpenAnswer whenOpen);
    Page& addBody();
    void addGroup(const QuestionGroup& group);
    void addQuestionChips(Page& body, const QuestionGroup& group) const;
    void addAnswer(Page& body, const Explanation& explanation, Mark mark) const;
    void addFlagsEntry();
    void addMirrorsEntry();

    Page* m_page;
    const Overlay* m_overlay;
    const Subject* m_subject;
    OpenAnswer m_open;
    Opener m_opener;
    PropertyFlags m_flags;
    Verdicts m_verdicts;
    /// Without the what-if.
    Verdicts m_actual;
    Questions m_partly;
    const QWidget* m_openRow = nullptr;
    const QWidget* m_openBody = nullptr;
};

} // namespace propscope::ui
