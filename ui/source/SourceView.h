#pragma once

#include "core/base/jobs/BackgroundJob.h"
#include "core/model/Project.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace propscope::ui {

class CodeView;
class Paragraph;
struct SourcePage;

/// Shows a location in its file, which is read again in the background. Where there is no text to read, it shows an
/// outline of the declarations.
class SourceView : public QWidget {
    Q_OBJECT

public:
    explicit SourceView(QWidget* parent = nullptr);

    /// An outline is scrolled to `member`: "Name", "Type::Name" or "Type".
    void showLocation(ProjectPtr project, Location location, QString member = {});
    void clear();
    /// Opens the file at the cursor's line in the user's editor. Does nothing for an outline.
    void openInEditor();
    bool isLoading() const { return m_reading.isRunning(); }

private:
    QWidget* createPathBar();
    /// Reads the lines around `centre`; around the location if that is not known.
    void read(Line centre);
    void showPage(const SourcePage& page, Line centre);
    void showPath();

    ProjectPtr m_project;
    Location m_location;
    QString m_member;
    /// What the code view holds. No path means that it cannot be used for the next location.
    std::string m_shownPath;
    std::shared_ptr<const FileContents> m_shownContents;

    CodeView* m_code;
    Paragraph* m_path = nullptr;
    QLabel* m_remark = nullptr;
    QToolButton* m_earlier = nullptr;
    QToolButton* m_later = nullptr;
    QToolButton* m_open = nullptr;
    BackgroundJob m_reading;
};

} // namespace propscope::ui
