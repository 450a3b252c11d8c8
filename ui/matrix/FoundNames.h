#pragma once

#include "ui/widgets/Matches.h"

#include <QWidget>

namespace propscope::ui {

class ChipFlow;

/// The types and functions that a search names, which have no row in the matrix. It is hidden while there are none.
class FoundNames : public QWidget {
    Q_OBJECT

public:
    FoundNames();

    void showMatches(const Matches* matches);
    /// The SUBJECT of the best one, or nothing.
    QString best() const { return m_subjects.value(0); }
    /// The search is the best one's whole name.
    bool isExact() const { return m_isExact; }

signals:
    void subjectRequested(const QString& subject);

private:
    ChipFlow* m_chips;
    QStringList m_subjects;
    bool m_isExact = false;
};

} // namespace propscope::ui
