#pragma once

#include "core/model/Project.h"

#include <QWidget>

namespace propscope::ui {

/// The Targeting tab: a calculator for FGameplayAbilityTargetingLocationInfo.
class TargetingPage : public QWidget {
    Q_OBJECT

public:
    explicit TargetingPage(QWidget* parent = nullptr);

    /// May be null. The form keeps its values.
    void setProject(const ProjectPtr& project);
    /// On failure the page says why, and the form keeps its values.
    bool openScene(const QString& path);

signals:
    void locationRequested(const propscope::Location& location);

private:
    ProjectPtr m_project;
};

} // namespace propscope::ui
