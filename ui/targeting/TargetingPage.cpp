#include "ui/targeting/TargetingPage.h"

#include "core/base/AtomicFile.h"
#include "core/base/QtText.h"
#include "core/targeting/SceneJson.h"
#include "core/targeting/text/TransformParser.h"
#include "ui/targeting/Controls.h"
#include "ui/targeting/Notice.h"
#include "ui/targeting/ResultCard.h"
#include "ui/targeting/StepsBrowser.h"
#include "ui/targeting/form/SceneForm.h"
#include "ui/targeting/form/TargetsEdit.h"
#include "ui/targeting/view/SceneView.h"
#include "ui/widgets/Metrics.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace propscope::ui {
namespace {

QScrollArea* scrollerOf(QWidget* content)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

} // namespace

using targeting::Scene;

TargetingPage::TargetingPage(QWidget* parent) : QWidget(parent)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(makeToolRow());

    auto* columns = new QSplitter;
    QScrollArea* scroller = scrollerOf(columns);
    scroller->setFrameShape(QFrame::NoFrame);
    layout->addWidget(scroller, 1);
    columns->setChildrenCollapsible(false);
    columns->setHandleWidth(8);
    columns->addWidget(scrollerOf(m_form = new SceneForm));
    columns->widget(0)->setMinimumWidth(m_form->minimumSizeHint().width() + 20);
    columns->addWidget(makeResultColumn());
    columns->addWidget(makeTabs());
    // The form keeps what it needs, and the others grow with the window.
    columns->setStretchFactor(1, 1);
    columns->setStretchFactor(2, 1);
    const int character = characterWidth(fontMetrics());
    columns->setSizes({character * 60, character * 100, character * 56});

    for (const FormPart* part : std::initializer_list<FormPart*>{m_form, m_targets}) {
        connect(part, &FormPart::edited, m_notice, &QWidget::hide);
        connect(part, &FormPart::edited, this, &TargetingPage::refresh);
        connect(part, &FormPart::refused, this, [this](const QString& reason) { m_notice->say(Mark::No, reason); });
    }
    showScene(presetScene(targeting::Preset::FromOwnerMesh));
    setProject(nullptr);
}

QLayout* TargetingPage::makeToolRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addButton = [this, row](const QString& text, const QString& tip, auto slot) {
        QToolButton* button = flatButton(text, this);
        button->setToolTip(tip);
        connect(button, &QToolButton::clicked, this, slot);
        row->addWidget(button);
        return button;
    };

    auto* presets = new QMenu(this);
    for (const targeting::Preset preset : targeting::kPresets) {
        connect(presets->addAction(presetTitle(preset).translated()), &QAction::triggered, this,
                [this, preset] { choosePreset(preset); });
    }
    presets->addSeparator();
    connect(presets->addAction(tr("A new struct, with its defaults")), &QAction::triggered, this,
            [this] { replaceScene({.targets = m_targets->targets()}); });
    row->addWidget(menuButton(tr("Presets"), presets, this));
    addButton(tr("Open Scene…"), tr("Load a scene from a JSON file."), &TargetingPage::askToOpen);
    addButton(tr("Save Scene…"), tr("Save the form as JSON, which propscope-cli resolve reads too."),
              &TargetingPage::askToSave);
    addButton(tr("Copy Struct"), tr("Copy the struct as export text, without its object references."),
              [this] { copyText(writeStruct(scene())); });
    addButton(tr("Paste"), tr("Paste the whole struct, a scene, or a transform for LiteralTransform."),
              [this] { paste(QGuiApplication::clipboard()->text()); });
    m_undo = addButton(tr("Undo"), tr("Go back to before the last preset, fix, paste, asset or scene."),
                       &TargetingPage::undo);

    m_rigChooser = new QComboBox(this);
    m_rigChooser->setObjectName("RigChooser");
    m_rigChooser->setAccessibleName(tr("Skeleton or mesh"));
    m_rigChooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rigChooser->setMaximumWidth(characterWidth(fontMetrics()) * 58);
    connect(m_rigChooser, &QComboBox::activated, this, &TargetingPage::chooseRig);
    row->addSpacing(16);
    row->addWidget(mutedLabel(tr("Bones and sockets from"), this));
    row->addSpacing(4);
    row->addWidget(m_rigChooser, 1);
    row->addStretch();
    return row;
}

QWidget* TargetingPage::makeResultColumn()
{
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(m_result = new ResultCard(column));
    layout->addWidget(m_samples = mutedLabel({}, column));
    m_samples->setObjectName("Samples");
    m_samples->setWordWrap(true);
    m_samples->setContentsMargins(8, 0, 0, 0);
    layout->addWidget(m_view = new SceneView(column), 1);
    layout->addWidget(m_notice = new Notice(column));
    m_notice->setObjectName("PageNotice");
    connect(m_result, &ResultCard::fixChosen, this,
            [this](const targeting::SceneFix& fix) { replaceScene(fix.scene); });
    return column;
}

QWidget* TargetingPage::makeTabs()
{
    m_tabs = new QTabWidget;
    m_tabs->setMinimumWidth(characterWidth(fontMetrics()) * 54);
    m_tabs->addTab(m_steps = new StepsBrowser(m_tabs), tr("Explanation"));
    auto* targetData = new QWidget(m_tabs);
    auto* layout = new QVBoxLayout(targetData);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_targets = new TargetsEdit(targetData));
    layout->addWidget(m_handles = new StepsBrowser(targetData), 1);
    m_tabs->addTab(targetData, tr("Target Data"));
    m_tabs->addTab(m_usesList = new StepsBrowser(m_tabs), QString());
    m_steps->setObjectName("Steps");
    m_handles->setObjectName("Handles");
    m_usesList->setObjectName("Uses");
    connect(m_tabs, &QTabWidget::currentChanged, this, &TargetingPage::refresh);
    connect(m_usesList, &StepsBrowser::useChosen, this,
            [this](std::size_t index) { emit locationRequested(m_uses.at(index).location); });
    connect(m_usesList, &StepsBrowser::loadRequested, this, &TargetingPage::loadUse);
    return m_tabs;
}

void TargetingPage::setProject(const ProjectPtr& project)
{
    m_rigs = project ? targeting::findRigs(project->files()) : std::vector<targeting::RigAsset>();
    m_project = project;
    listUses(nullptr);

    m_rigChooser->clear();
    m_rigChooser->setEnabled(!m_rigs.empty());
    m_rigChooser->setPlaceholderText(!project         ? tr("Open a project first")
                                     : m_rigs.empty() ? tr("The project has no Skeleton or mesh")
                                                      : tr("Choose a Skeleton or mesh"));
    for (const auto& [file, rig] : m_rigs) {
        const QString pattern = rig->kind == RigKind::Skeleton       ? tr("%1 (Skeleton)")
                                : rig->kind == RigKind::SkeletalMesh ? tr("%1 (skeletal mesh)")
                                                                     : tr("%1 (static mesh)");
        m_rigChooser->addItem(pattern.arg(toQString(rig->name)), toQString(file->path));
        m_rigChooser->setItemData(m_rigChooser->count() - 1, plainToolTip(toQString(file->path)), Qt::ToolTipRole);
    }
    refresh();
}

void TargetingPage::setUses(const UseIndexPtr& index)
{
    if (index && &index->project() == m_project.get())
        listUses(index.get());
}

void TargetingPage::listUses(const UseIndex* index)
{
    m_uses = m_project ? targeting::findUses(*m_project, index) : std::vector<targeting::Use>();
    m_usesList->showUses(m_uses, !m_project ? tr("Open a project to see where it uses the struct and its makers.")
                                 : index
                                     ? tr("C++ code and Blueprint graphs were searched for the struct and its makers.")
                                     : tr("The nodes of Blueprints follow once their graphs are read."));
    const bool warns = !m_uses.empty() && !m_uses.front().warning.empty();
    const int tab = m_tabs->indexOf(m_usesList);
    m_tabs->setTabText(tab, tr("Uses (%1)").arg(m_uses.size()));
    m_tabs->setTabIcon(tab, warns ? markIcon(Mark::Caution) : QIcon());
}

void TargetingPage::choosePreset(targeting::Preset preset)
{
    const Scene current = scene();
    Scene made = presetScene(preset, current);
    if (made.sourceComponent && !current.sourceComponent && m_chosenMesh)
        made = withMesh(made, *m_chosenMesh);
    accept(made, presetSummary(preset).translated());
}

void TargetingPage::loadUse(std::size_t index)
{
    const targeting::Use& use = m_uses.at(index);
    Scene loaded = use.scene.value_or(Scene());
    const Text socket = loaded.sourceSocketName;
    if (loaded.sourceComponent && m_chosenMesh && (m_chosenMesh->findSocket(socket) || m_chosenMesh->findBone(socket)))
        loaded.sourceComponent->mesh = *m_chosenMesh;
    accept(
        loaded,
        tr("Loaded from %1. Samples stand in for what is known only while the game runs.").arg(toQString(use.scope)));
}

Scene TargetingPage::scene() const
{
    Scene result = m_form->scene();
    result.targets = m_targets->targets();
    return result;
}

void TargetingPage::replaceScene(const Scene& scene)
{
    constexpr std::size_t longestHistory = 50;
    if (m_history.size() == longestHistory)
        m_history.erase(m_history.begin());
    m_history.push_back(this->scene());
    showScene(scene);
}

void TargetingPage::undo()
{
    const Scene previous = std::move(m_history.back());
    m_history.pop_back();
    showScene(previous);
}

bool TargetingPage::accept(const targeting::Result<Scene>& scene, const QString& success)
{
    if (scene)
        replaceScene(*scene);
    m_notice->say(scene ? Mark::Info : Mark::No, scene ? success : scene.error().translated());
    return scene.has_value();
}

bool TargetingPage::openScene(const QString& path)
{
    const bool opened = accept(targeting::loadScene(path), tr("Opened %1.").arg(QDir::toNativeSeparators(path)));
    if (opened)
        m_scenePath = path;
    return opened;
}

bool TargetingPage::saveScene(const QString& path)
{
    const WriteResult written = writeAtomically(path, writeScene(scene()));
    if (written)
        m_scenePath = path;
    m_notice->say(written ? Mark::Yes : Mark::No,
                  written ? tr("Saved %1.").arg(QDir::toNativeSeparators(path)) : written.error().translated());
    return written.has_value();
}

bool TargetingPage::paste(const QString& text)
{
    const std::string bytes = text.toStdString();
    if (targeting::looksLikeScene(bytes))
        return accept(targeting::readScene(bytes), tr("Pasted a scene."));
    Scene pasted = scene();
    if (targeting::spellsStruct(bytes))
        return accept(
            parseStruct(bytes, pasted),
            tr("Pasted the struct. The text does not say where an actor or component stands: enter that in the form."));
    const auto literal = parseTransform(bytes, fieldName(targeting::Field::LiteralTransform), pasted.literalTransform);
    if (!literal)
        return accept(std::unexpected(literal.error()), {});
    pasted.literalTransform = *literal;
    return accept(pasted, tr("Pasted into LiteralTransform."));
}

void TargetingPage::askToOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open Scene"), m_scenePath, tr("Scenes (*.json);;All files (*)"));
    if (!path.isEmpty())
        openScene(path);
}

void TargetingPage::askToSave()
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save Scene"), m_scenePath.isEmpty() ? "scene.json" : m_scenePath, tr("Scenes (*.json)"));
    if (!path.isEmpty())
        saveScene(path);
}

void TargetingPage::chooseRig(int row)
{
    const targeting::RigAsset& asset = m_rigs.at(row);
    const auto mesh = meshOf(asset, m_rigs);
    if (!mesh) {
        m_notice->say(Mark::No, mesh.error().translated());
        showRigOf(scene());
        return;
    }
    m_chosenMesh = *mesh;
    accept(withMesh(scene(), *mesh),
           mesh->bones.empty() ? tr("Took the sockets of %1.").arg(toQString(asset.rig->name))
                               : tr("%1 is in its skeleton's reference pose. In a game, animation moves the bones.")
                                     .arg(toQString(asset.rig->name)));
}

void TargetingPage::showScene(const Scene& scene)
{
    m_form->setScene(scene);
    m_targets->setTargets(scene.targets);
    m_undo->setEnabled(!m_history.empty());
    m_notice->hide();
    refresh();
    m_view->frameAll();
}

void TargetingPage::showRigOf(const Scene& scene)
{
    const targeting::Mesh* mesh = scene.sourceComponent ? &scene.sourceComponent->mesh
                                  : m_chosenMesh        ? &*m_chosenMesh
                                                        : nullptr;
    m_rigChooser->setCurrentIndex(mesh ? m_rigChooser->findData(toQString(mesh->asset)) : -1);
}

void TargetingPage::refresh()
{
    const Scene current = scene();
    const EngineVersion version = m_project ? m_project->version() : kNewestEngine;
    const targeting::Resolution resolution = resolve(current, version);
    m_form->showUse(resolution);
    m_result->showResult(resolution, fixesFor(current));
    m_steps->showResolution(resolution, version);
    m_handles->showHandles(current.targets, resolution.transform, version);
    showRigOf(current);
    const std::vector<Text> samples = sampledParts(current);
    m_samples->setVisible(!samples.empty());
    m_samples->setText(tr("Sample values, not from your project: %1.").arg(toQString(joined(samples, ", "))));

    Picture picture = Picture::of(current, resolution);
    if (m_tabs->currentWidget()->isAncestorOf(m_targets))
        picture.targets = current.targets.actors;
    m_view->setPicture(std::move(picture));
}

} // namespace propscope::ui
