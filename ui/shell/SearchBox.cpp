#include "ui/shell/SearchBox.h"

#include "core/model/QtText.h"
#include "ui/chrome/Glyphs.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>

namespace propscope::ui {
namespace {

QStringList completionTerms()
{
    QStringList terms;
    for (const std::string& term : queryCompletions())
        terms << toQString(term);
    return terms;
}

} // namespace

SearchBox::SearchBox(QWidget* parent) : QLineEdit(parent), m_completer(new QCompleter(completionTerms(), this))
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Search: name, is:animatable, flag:Transient, type:float"));
    setClearButtonEnabled(true);
    addAction(glyphIcon(Glyph::Search), LeadingPosition);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setMaxVisibleItems(12);

    connect(this, &QLineEdit::textChanged, this, &SearchBox::parse);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::offerCompletions);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &SearchBox::complete);
}

void SearchBox::parse()
{
    const std::expected<Query, Message> parsed = Query::parse(text().toStdString());
    emit errorChanged(parsed ? QString() : parsed.error().translated());
    if (parsed) {
        m_query = *parsed;
        emit queryChanged();
    }
}

int SearchBox::termStart() const
{
    const auto start = static_cast<int>(text().left(cursorPosition()).lastIndexOf(' ')) + 1;
    return start < cursorPosition() && text().at(start) == '-' ? start + 1 : start;
}

void SearchBox::offerCompletions()
{
    const QString term = text().left(cursorPosition()).mid(termStart());
    m_completer->setCompletionPrefix(term);
    const bool finished = m_completer->completionCount() == 1 && m_completer->currentCompletion().size() == term.size();
    // A plain word is more likely a name, and a list over the results would be in the way.
    if (term.contains(':') && m_completer->completionCount() > 0 && !finished)
        m_completer->complete();
    else
        m_completer->popup()->hide();
}

void SearchBox::complete(const QString& term)
{
    const int start = termStart();
    setSelection(start, cursorPosition() - start);
    insert(term.endsWith(':') ? term : term + ' ');
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_completer->popup()->isVisible() && (enters || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        // The completer acts on the keys that its widget leaves.
        if (key != Qt::Key_Escape && !m_completer->popup()->currentIndex().isValid())
            m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
        event->ignore();
    } else if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        m_completer->setCompletionPrefix(text().left(cursorPosition()).mid(termStart()));
        m_completer->complete();
    } else if (key == Qt::Key_Escape && !text().isEmpty()) {
        clear();
    } else if (enters || key == Qt::Key_Down || key == Qt::Key_Escape) {
        emit resultsRequested();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace propscope::ui
