#include "ui/window/parts/SearchBox.h"

#include "core/base/QtText.h"
#include "ui/widgets/Glyphs.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>

#include <algorithm>

namespace propscope::ui {
namespace {

QStringList completionTerms()
{
    QStringList terms;
    for (const std::string& term : queryCompletions())
        terms << toQString(term);
    return terms;
}

/// A line edit would take Ctrl+E, Ctrl+U and others for itself on some systems. Pasting and moving by words are
/// left to it.
bool isCommandOf(const QWidget& window, const QKeyEvent& key)
{
    if (!key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) || key.matches(QKeySequence::Paste) ||
        key.matches(QKeySequence::MoveToPreviousWord) || key.matches(QKeySequence::MoveToNextWord))
        return false;
    return std::ranges::any_of(window.findChildren<QAction*>(), [&key](const QAction* action) {
        return action->isEnabled() && action->shortcutContext() == Qt::WindowShortcut &&
               action->shortcuts().contains(key.keyCombination());
    });
}

} // namespace

SearchBox::SearchBox(QWidget* parent) : QLineEdit(parent), m_completer(new QCompleter(completionTerms(), this))
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Search for a property, class or function, or is:animatable"));
    setClearButtonEnabled(true);
    addAction(glyphIcon(Glyph::Search), LeadingPosition);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setMaxVisibleItems(12);
    m_completer->popup()->installEventFilter(this);

    connect(this, &QLineEdit::textChanged, this, &SearchBox::parse);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::offerCompletions);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &SearchBox::complete);
}

void SearchBox::parse()
{
    std::expected<Query, Message> parsed = Query::parse(text().toStdString());
    m_error = parsed ? QString() : parsed.error().translated();
    announceError();
    if (!parsed) {
        const qsizetype start = text().left(cursorPosition()).lastIndexOf(' ') + 1;
        parsed = Query::parse((text().left(start) + text().mid(cursorPosition()).section(' ', 1)).toStdString());
    }
    if (parsed && parsed->text() != m_query.text()) {
        m_query = *parsed;
        emit queryChanged();
    }
}

void SearchBox::announceError()
{
    // A term that can still be completed is not wrong yet.
    emit errorChanged(m_completer->popup()->isVisible() ? QString() : m_error);
}

bool SearchBox::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        QMetaObject::invokeMethod(this, &SearchBox::announceError, Qt::QueuedConnection);
    return QLineEdit::eventFilter(watched, event);
}

int SearchBox::termStart() const
{
    const auto start = static_cast<int>(text().left(cursorPosition()).lastIndexOf(' ')) + 1;
    return start < cursorPosition() && text().at(start) == '-' ? start + 1 : start;
}

QString SearchBox::termAtCursor() const
{
    return text().left(cursorPosition()).mid(termStart());
}

void SearchBox::offerCompletions()
{
    const QString term = termAtCursor();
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
    insert(term + ' ');
}

bool SearchBox::event(QEvent* event)
{
    // Escape clears the text, even while it is the shortcut that cancels a job.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        !text().isEmpty()) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && isCommandOf(*window(), *static_cast<QKeyEvent*>(event))) {
        event->ignore();
        return true;
    }
    // Here and not in keyPressEvent, which never sees Tab.
    const bool listed = event->type() == QEvent::KeyPress && m_completer->popup()->isVisible();
    const int key = listed ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Tab && key != Qt::Key_Escape)
        return QLineEdit::event(event);
    const QModelIndex picked = m_completer->popup()->currentIndex();
    const QString typed = m_completer->completionPrefix();
    const QString nearest =
        completionTerms().contains(typed, Qt::CaseInsensitive) ? typed : m_completer->currentCompletion();
    m_completer->popup()->hide();
    if (key != Qt::Key_Escape)
        complete(picked.isValid() ? picked.data().toString() : nearest);
    event->accept();
    return true;
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        m_completer->setCompletionPrefix(termAtCursor());
        m_completer->complete();
    } else if (key == Qt::Key_Escape && !text().isEmpty()) {
        clear();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down || key == Qt::Key_Escape) {
        emit resultsRequested(key == Qt::Key_Return || key == Qt::Key_Enter);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace propscope::ui
