#pragma once

#include "core/search/Query.h"

#include <QLineEdit>

class QCompleter;

namespace propscope::ui {

/// Takes a Query, and completes the term at the cursor. While that term is wrong, the others still apply.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(QWidget* parent = nullptr);

    const Query& query() const { return m_query; }

signals:
    void queryChanged();
    /// Empty once the text is a query again.
    void errorChanged(const QString& error);
    /// Enter, Down, or Esc in the empty box.
    void resultsRequested(bool byEnter);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void parse();
    void announceError();
    int termStart() const;
    QString termAtCursor() const;
    void offerCompletions();
    void complete(const QString& term);

    Query m_query;
    QString m_error;
    QCompleter* m_completer;
};

} // namespace propscope::ui
