#pragma once

#include "core/search/Query.h"

#include <QLineEdit>

class QCompleter;

namespace propscope::ui {

/// Takes a Query, and completes the term at the cursor. While the text is no query, the last good one stands.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(QWidget* parent = nullptr);

    const Query& query() const { return m_query; }

signals:
    void queryChanged();
    /// Empty once the text is a query again.
    void errorChanged(const QString& error);
    /// Enter or Down.
    void resultsRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void parse();
    int termStart() const;
    QString termAtCursor() const;
    void offerCompletions();
    void complete(const QString& term);

    Query m_query;
    QCompleter* m_completer;
};

} // namespace propscope::ui
