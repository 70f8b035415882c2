"""Which code scores a job, NumPy or a kernel, and the bridge to the kernels."""
