#pragma once

UCLASS()
class UThrow : public UGameplayAbility
{
	GENERATED_BODY()
public:
	void Aim();
	void AimLiterally();
};
