#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Config)
	UTexture2D* Mask;

	// Near misses.
	UPROPERTY(Config)
	TSoftObjectPtr<UTexture2D> Soft;
	UPROPERTY(Config)
	UClass* Moth;
};
