#pragma once

#include "core/targeting/Resolver.h"
#include "core/targeting/Uses.h"

#include <QTextBrowser>

#include <functional>

namespace propscope::ui {

/// Renders explanations as rich text. The user's names are escaped, and colours follow the palette.
class StepsBrowser : public QTextBrowser {
    Q_OBJECT

public:
    explicit StepsBrowser(QWidget* parent);

    void showResolution(const targeting::Resolution& resolution, EngineVersion version);
    void showHandles(const targeting::Targets& targets, const targeting::Transform& resolved, EngineVersion version);
    /// `note` goes below them.
    void showUses(const std::vector<targeting::Use>& uses, const QString& note);

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    void useChosen(std::size_t index);
    void loadRequested(std::size_t index);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void present(std::function<QString()> html);
    void rebuild();
    QString useHtml(std::size_t index) const;
    int sketchWidth() const;
    QString heading(const QString& text) const;
    QString muted(const QString& text) const;
    QString stepHtml(const Step& step, const QString& below = {}) const;
    QString frameHtml(const QString& title, const targeting::Transform& frame, EngineVersion version) const;

    std::function<QString()> m_html;
    std::vector<targeting::Use> m_uses;
    int m_paintedWidth = 0;
};

} // namespace propscope::ui
