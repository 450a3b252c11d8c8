#pragma once

USTRUCT(meta = (HasNativeMake = "Lamps.LampLibrary.MakeFuel", HasNativeBreak = "/Script/Lamps.LampLibrary.BreakFuel"))
struct FFuel : public FTableRowBase
{
	GENERATED_BODY()
};

UCLASS()
class ULampSettings : public UDataAsset
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, meta = (AllowedClasses = "World, /Script/Engine.Texture2D,StaticMesh", ExactClass))
	FSoftObjectPath Short;

	UPROPERTY(EditAnywhere, meta = (MetaClass = "/Script/Engine.AActor"))
	FSoftClassPath KeepsPrefix;

	UPROPERTY(EditAnywhere, meta = (MetaClass = "/Script/Engine/Actor"))
	FSoftClassPath SlashForDot;

	UPROPERTY(EditAnywhere, meta = (RequiredAssetDataTags = "RowStructure=Fuel"))
	TObjectPtr<UDataTable> Table;

	UPROPERTY(EditAnywhere, meta = (MustImplement = "VendorInterface"))
	TSubclassOf<AActor> NotFound;

	UPROPERTY(EditAnywhere, meta = (AllowedClasses = "/Script/Vendor.Shade, /Game/BP_Lamp.BP_Lamp_C", RowType = "/Script/Lamps.Fuel"))
	FSoftObjectPath Sound;
};
