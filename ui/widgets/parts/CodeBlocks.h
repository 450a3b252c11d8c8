#pragma once

#include "core/base/jobs/BackgroundJob.h"
#include "ui/widgets/parts/Paragraph.h"

namespace propscope::ui {

/// C++ that wraps to its panel. Its colours arrive a moment after its text.
class CodeBlock : public Paragraph {
    Q_OBJECT

public:
    explicit CodeBlock(const QString& code);

protected:
    void changeEvent(QEvent* event) override;

private:
    void highlight();

    BackgroundJob m_highlighting;
};

/// A unified diff: the file's name, then its lines washed red and green, less blank lines and shared indentation.
QWidget* createDiffBlock(const QString& diff);

} // namespace propscope::ui
